// A daily result among everybody's.
import type { GameRecord } from "../history/record";
import { hash } from "../puzzle/hash";

/**
 * Lets the server count a play once, from whichever device. It is another number for each play, and too short to
 * give the moves back.
 */
export function receiptOf({ moves, finishedAt }: Pick<GameRecord, "moves" | "finishedAt">): number {
  return hash(JSON.stringify([moves, finishedAt])) >>> 1;
}

/** Equal scores share a place. A loss, which has no tries, comes after every win. */
export function placeAmong(wins: readonly number[], tries: number | undefined): number {
  return wins.slice(0, tries).reduce((sum, count) => sum + count, 1);
}
