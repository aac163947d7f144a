// Which daily puzzle a tab shows when the date changes under it.
import type { GameRecord } from "./record";

/** How long a finished game stays on screen past its day, so that its result can be read and shared. */
const LINGER_MS = 10 * 60_000;

export function isInProgress(record: GameRecord | undefined): record is GameRecord {
  return record !== undefined && record.finishedAt === undefined;
}

/** Whether another day's puzzle may give way to today's without being asked. */
export function givesWay(record: GameRecord | undefined, now: number): boolean {
  if (record === undefined) return true;
  return record.finishedAt !== undefined && Math.abs(now - record.finishedAt) > LINGER_MS;
}
