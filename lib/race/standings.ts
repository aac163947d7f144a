import type { Row } from "./sight";

export type Standing = Row & { rank: number };

function byTally({ tally: a }: Row, { tally: b }: Row): number {
  return b.won - a.won || a.time - b.time;
}

/** The most words found, then the least time that they took. Equals share a rank. */
export function standings(rows: readonly Row[]): Standing[] {
  return [...rows]
    .sort(byTally)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => byTally(other, row) < 0).length }));
}

/** Those who have found this round's word, then those who are nearest to it. */
export function byProgress({ progress: a }: Row, { progress: b }: Row): number {
  return b.bulls - a.bulls || b.cows - a.cows;
}
