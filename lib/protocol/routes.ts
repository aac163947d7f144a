// Every route of the API.
import { DEVICE_ROUTES } from "./devices";
import { GROUP_ROUTES } from "./groups";
import { PACK_ROUTES } from "./packs";
import { RACE_ROUTES } from "./races";
import { REMINDER_ROUTES } from "./reminders";
import { REPORT_ROUTES } from "./reports";
import type { Route } from "./route";
import { SCORE_ROUTES } from "./scores";
import { SESSION_ROUTES } from "./session";
import { SYNC_ROUTES } from "./sync";

const BY_FEATURE: Record<string, Record<string, Route>> = {
  session: SESSION_ROUTES,
  reports: REPORT_ROUTES,
  sync: SYNC_ROUTES,
  devices: DEVICE_ROUTES,
  groups: GROUP_ROUTES,
  races: RACE_ROUTES,
  packs: PACK_ROUTES,
  reminders: REMINDER_ROUTES,
  scores: SCORE_ROUTES,
};

export const ROUTES = Object.entries(BY_FEATURE).flatMap(([feature, routes]) =>
  Object.entries(routes).map(([name, route]) => ({ feature, name, route })),
);
