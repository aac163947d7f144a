import type { Feature } from "./api/handler";
import { devices } from "./devices/feature";
import { groups } from "./groups/feature";
import { packs } from "./packs/feature";
import { races } from "./races/feature";
import { reminders } from "./reminders/feature";
import { reports } from "./reports";
import { scores } from "./scores";
import { session } from "./session";
import { sync } from "./sync/feature";

export const FEATURES: readonly Feature[] = [
  session,
  reports,
  sync,
  groups,
  races,
  packs,
  reminders,
  scores,
  devices(() => FEATURES),
];
