// The standings in one language: of one game, or of several added up.
import { GAME_IDS, type GameId } from "../games/game";
import { sum } from "../history/imported-totals";
import type { Span } from "./period";
import { LOST, type ScoresByDay } from "./sheet";

export const COLUMNS = ["played", "won", "average", "streak", "daysWon"] as const;

export type LeagueColumn = (typeof COLUMNS)[number];
export type PlayerScores = { player: string; scores: ScoresByDay };
export type LeagueStanding = {
  /** Tied players share a rank. */
  rank: number;
  player: string;
  played: number;
  won: number;
  /** The mean tries of the wins, if there are any. */
  average?: number;
  streak: number;
  daysWon: number;
};

/** The wins in a row at the end of the span, however early they began. Today's puzzle may still be played. */
function streakOf(scores: ScoresByDay, { last }: Span, today: number): number {
  let day = Math.min(last, today + 1);
  while (day >= today && !scores.has(day)) day--;
  let streak = 0;
  while ((scores.get(day - streak) ?? LOST) !== LOST) streak++;
  return streak;
}

function compare(a: LeagueStanding, b: LeagueStanding): number {
  return b.daysWon - a.daysWon || b.won - a.won || (a.average ?? 0) - (b.average ?? 0);
}

function ranked(table: LeagueStanding[]): LeagueStanding[] {
  table.sort((a, b) => compare(a, b) || (a.player < b.player ? -1 : 1));
  table.forEach((standing, index) => {
    const above = table[index - 1];
    standing.rank = above && compare(above, standing) === 0 ? above.rank : index + 1;
  });
  return table;
}

/** Avoids copying the scores: a full group has 73,000 for each game and year. */
export function makeTable(players: readonly PlayerScores[], span: Span, today: number): LeagueStanding[] {
  const isInSpan = (day: number): boolean => day >= span.first && day <= span.last;
  const fewest = new Map<number, number>();
  for (const { scores } of players)
    scores.forEach((tries, day) => {
      if (isInSpan(day) && tries < (fewest.get(day) ?? LOST)) fewest.set(day, tries);
    });

  const table = players.map(({ player, scores }): LeagueStanding => {
    const counts = { played: 0, won: 0, daysWon: 0 };
    let spent = 0;
    scores.forEach((tries, day) => {
      if (!isInSpan(day)) return;
      counts.played++;
      if (tries === LOST) return;
      counts.won++;
      spent += tries;
      if (tries === fewest.get(day)) counts.daysWon++;
    });
    const average = counts.won > 0 ? spent / counts.won : undefined;
    return { rank: 0, player, ...counts, average, streak: streakOf(scores, span, today) };
  });
  return ranked(table.filter(({ played }) => played > 0));
}

function addUp(player: string, standings: readonly LeagueStanding[]): LeagueStanding {
  const won = sum(standings.map((each) => each.won));
  const tries = sum(standings.map((each) => Math.round((each.average ?? 0) * each.won)));
  return {
    rank: 0,
    player,
    played: sum(standings.map((each) => each.played)),
    won,
    average: won > 0 ? tries / won : undefined,
    streak: Math.max(0, ...standings.map((each) => each.streak)),
    daysWon: sum(standings.map((each) => each.daysWon)),
  };
}

/** Days won are counted for each game, and the streak is the longest. `everybody` is listed even with no result. */
export function makeCombinedTable(
  players: readonly (PlayerScores & { game: GameId })[],
  span: Span,
  today: number,
  everybody: readonly string[] = [],
): LeagueStanding[] {
  const byPlayer = new Map(everybody.map((player): [string, LeagueStanding[]] => [player, []]));
  for (const game of GAME_IDS) {
    const ofGame = players.filter((each) => each.game === game);
    for (const standing of makeTable(ofGame, span, today))
      byPlayer.set(standing.player, [...(byPlayer.get(standing.player) ?? []), standing]);
  }
  return ranked([...byPlayer].map(([player, standings]) => addUp(player, standings)));
}
