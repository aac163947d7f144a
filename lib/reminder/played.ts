import type { GameRecord } from "../history/record";

/** The last day of which a daily game is finished, won or lost, in any language. 0 if there is none. */
export function lastPlayedDay(records: readonly GameRecord[]): number {
  const finished = records.filter(({ mode, finishedAt }) => mode === "daily" && finishedAt !== undefined);
  return Math.max(0, ...finished.map(({ number = 0 }) => number));
}
