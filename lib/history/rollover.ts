// Which daily puzzle a tab shows when the date changes under it.
import type { GameRecord } from "./record";

/** How long a finished game stays on screen past its day, so that its result can be read and shared. */
const LINGER_MS = 10 * 60_000;

/** A record that only remembers the help that an easy game has shown. */
export function isUntouched({ moves, hinted, finishedAt }: GameRecord): boolean {
  return moves.length === 0 && !hinted && finishedAt === undefined;
}

export function isInProgress(record: GameRecord | undefined): record is GameRecord {
  return record !== undefined && record.finishedAt === undefined && !isUntouched(record);
}

/** Whether today's puzzle may replace another day's without asking the player. */
export function givesWay(record: GameRecord | undefined, now: number): boolean {
  if (record === undefined || isUntouched(record)) return true;
  return record.finishedAt !== undefined && Math.abs(now - record.finishedAt) > LINGER_MS;
}
