import type { Feature } from "./api/handler";
import { devices } from "./devices/feature";
import { groups } from "./groups/feature";
import { packs } from "./packs/feature";
import { races } from "./races/feature";
import { reports } from "./reports";
import { session } from "./session";
import { sync } from "./sync/feature";

export const FEATURES: readonly Feature[] = [
  session,
  reports,
  sync,
  groups,
  races,
  packs,
  devices(() => FEATURES),
];
