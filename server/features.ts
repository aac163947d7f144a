import type { Feature } from "./api/handler";
import { devices } from "./devices/feature";
import { session } from "./session";
import { sync } from "./sync/feature";

export const FEATURES: readonly Feature[] = [session, sync, devices(() => FEATURES)];
