import type { Feature } from "../api/handler";
import { CLAIMS } from "./claims";
import { mergePlayers } from "./merge-players";
import { forget, sweep } from "./departures";
import { JOINING } from "./joining";
import { MANAGING } from "./managing";
import { POSTING } from "./posting";
import { REACTING, sweepReactions } from "./reactions";
import { READING } from "./reading";
import { followSyncedPack } from "./synced-plays";

export const groups: Feature = {
  handlers: [...JOINING, ...MANAGING, ...CLAIMS, ...POSTING, ...READING, ...REACTING, followSyncedPack],
  sweep: (db, now) => sweep(db, now).then(() => sweepReactions(db, now)),
  forget,
  mergePlayers,
};
