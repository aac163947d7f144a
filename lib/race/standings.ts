import type { Terms } from "./race";
import type { RacerRow } from "./view";

export type Standing = RacerRow & { rank: number };

/** The most words found, then the fewest tries if the host chose so, then the least time. Equals share a rank. */
export function standings({
  rows,
  tieBreak,
}: Pick<Terms, "tieBreak"> & { rows: readonly RacerRow[] }): Standing[] {
  const byTally = ({ tally: a }: RacerRow, { tally: b }: RacerRow): number =>
    b.won - a.won || (tieBreak === "tries" ? a.tries - b.tries : 0) || a.time - b.time;
  return [...rows]
    .sort(byTally)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => byTally(other, row) < 0).length }));
}

/** Those who have found this round's word, then those who are nearest to it. */
export function byProgress({ progress: a }: RacerRow, { progress: b }: RacerRow): number {
  return b.bulls - a.bulls || b.cows - a.cows;
}
