// The standings of one game in one language.
import { sum } from "../history/balance";
import type { Span } from "./period";
import { LOST, type Scores } from "./sheet";

export const COLUMNS = ["played", "won", "average", "streak", "daysWon"] as const;

export type Column = (typeof COLUMNS)[number];
export type Player = { player: string; scores: Scores };
export type Standing = {
  /** Players who are level share one. */
  rank: number;
  player: string;
  played: number;
  won: number;
  /** The tries of a win; nothing without one. */
  average?: number;
  streak: number;
  daysWon: number;
};

/** The wins in a row at the end of the span, however early they began. Today's puzzle may still be played. */
function streakOf(scores: Scores, { last }: Span, today: number): number {
  let day = Math.min(last, today + 1);
  while (day >= today && !scores.has(day)) day--;
  let streak = 0;
  while ((scores.get(day - streak) ?? LOST) !== LOST) streak++;
  return streak;
}

function compare(a: Standing, b: Standing): number {
  return b.daysWon - a.daysWon || b.won - a.won || (a.average ?? 0) - (b.average ?? 0);
}

export function makeTable(players: readonly Player[], span: Span, today: number): Standing[] {
  const active = players
    .map((each) => ({
      ...each,
      days: [...each.scores].filter(([day]) => day >= span.first && day <= span.last),
    }))
    .filter(({ days }) => days.length > 0);
  const fewest = new Map<number, number>();
  for (const { days } of active)
    for (const [day, tries] of days) fewest.set(day, Math.min(tries, fewest.get(day) ?? LOST));

  const table = active.map(({ player, scores, days }): Standing => {
    const wins = days.filter(([, tries]) => tries !== LOST);
    return {
      rank: 0,
      player,
      played: days.length,
      won: wins.length,
      average: wins.length > 0 ? sum(wins.map(([, tries]) => tries)) / wins.length : undefined,
      streak: streakOf(scores, span, today),
      daysWon: wins.filter(([day, tries]) => tries === fewest.get(day)).length,
    };
  });
  table.sort((a, b) => compare(a, b) || (a.player < b.player ? -1 : 1));
  table.forEach((standing, index) => {
    const above = table[index - 1];
    standing.rank = above && compare(above, standing) === 0 ? above.rank : index + 1;
  });
  return table;
}
