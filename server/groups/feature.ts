import type { Feature } from "../api/handler";
import { mergePlayers } from "./merge-players";
import { forget, sweep } from "./departures";
import { JOINING } from "./joining";
import { MANAGING } from "./managing";
import { POSTING } from "./posting";
import { READING } from "./reading";
import { followSyncedPack } from "./synced-plays";

export const groups: Feature = {
  handlers: [...JOINING, ...MANAGING, ...POSTING, ...READING, followSyncedPack],
  sweep,
  forget,
  mergePlayers,
};
