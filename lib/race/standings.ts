import type { RacerRow } from "./view";

export type Standing = RacerRow & { rank: number };

function byTally({ tally: a }: RacerRow, { tally: b }: RacerRow): number {
  return b.won - a.won || a.time - b.time;
}

/** The most words found, then the least time that they took. Equals share a rank. */
export function standings(rows: readonly RacerRow[]): Standing[] {
  return [...rows]
    .sort(byTally)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => byTally(other, row) < 0).length }));
}

/** Those who have found this round's word, then those who are nearest to it. */
export function byProgress({ progress: a }: RacerRow, { progress: b }: RacerRow): number {
  return b.bulls - a.bulls || b.cows - a.cows;
}
