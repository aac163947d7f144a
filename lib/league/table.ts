// The standings in one language: of one game, or of several added up.
import { sum } from "../games/sum";
import { definitionOf } from "../games/definitions";
import { GAME_IDS, type GameId } from "../games/game";
import type { Span } from "./period";
import { isEasyWin, LOST, triesOf, type ScoresByDay } from "./sheet";

export const COLUMNS = ["played", "won", "average", "streak", "daysWon"] as const;

export type LeagueColumn = (typeof COLUMNS)[number];
export type PlayerScores = { player: string; scores: ScoresByDay };
type GameScores = PlayerScores & { game: GameId };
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
  /** How many of the wins were easy, if any. */
  easy?: number;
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
  const averageOf = ({ average = Number.MAX_VALUE }: LeagueStanding): number => average;
  return (
    b.daysWon - a.daysWon || b.won - a.won || (a.easy ?? 0) - (b.easy ?? 0) || averageOf(a) - averageOf(b)
  );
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
  const best = new Map<number, number>();
  for (const { scores } of players)
    scores.forEach((score, day) => {
      if (isInSpan(day) && score < (best.get(day) ?? LOST)) best.set(day, score);
    });

  const table = players.map(({ player, scores }): LeagueStanding => {
    const counts = { played: 0, won: 0, daysWon: 0 };
    let [spent, easy] = [0, 0];
    scores.forEach((score, day) => {
      if (!isInSpan(day)) return;
      counts.played++;
      if (score === LOST) return;
      counts.won++;
      spent += triesOf(score);
      if (isEasyWin(score)) easy++;
      if (score === best.get(day)) counts.daysWon++;
    });
    const average = counts.won > 0 ? spent / counts.won : undefined;
    return {
      rank: 0,
      player,
      ...counts,
      average,
      streak: streakOf(scores, span, today),
      easy: easy || undefined,
    };
  });
  return ranked(table.filter(({ played }) => played > 0));
}

type GameStanding = LeagueStanding & { isAveraged: boolean };

function addUp(player: string, standings: readonly GameStanding[]): LeagueStanding {
  const averaged = standings.filter(({ isAveraged }) => isAveraged);
  const wins = sum(averaged.map((each) => each.won));
  const tries = sum(averaged.map((each) => Math.round((each.average ?? 0) * each.won)));
  return {
    rank: 0,
    player,
    played: sum(standings.map((each) => each.played)),
    won: sum(standings.map((each) => each.won)),
    easy: sum(standings.map((each) => each.easy ?? 0)) || undefined,
    average: wins > 0 ? tries / wins : undefined,
    streak: Math.max(0, ...standings.map((each) => each.streak)),
    daysWon: sum(standings.map((each) => each.daysWon)),
  };
}

/** A try at a game of letters is a miss, not a guess, so such a game is left out of an average over both kinds. */
export function isAveraged(game: GameId, among: readonly { game: GameId }[]): boolean {
  return (
    definitionOf({ game }).move === "word" || among.every((other) => definitionOf(other).move !== "word")
  );
}

/** Days won are counted for each game, and the streak is the longest. `everybody` is listed even with no result. */
export function makeCombinedTable(
  players: readonly GameScores[],
  span: Span,
  today: number,
  everybody: readonly string[] = [],
): LeagueStanding[] {
  const byPlayer = new Map(everybody.map((player): [string, GameStanding[]] => [player, []]));
  for (const game of GAME_IDS) {
    const ofGame = players.filter((each) => each.game === game);
    const kind = { isAveraged: isAveraged(game, players) };
    for (const standing of makeTable(ofGame, span, today))
      byPlayer.set(standing.player, [...(byPlayer.get(standing.player) ?? []), { ...standing, ...kind }]);
  }
  return ranked([...byPlayer].map(([player, standings]) => addUp(player, standings)));
}

/** The players in first place, if they won a day and had a rival. */
export function winnersOf(table: readonly LeagueStanding[]): string[] {
  if (table.filter(({ played }) => played > 0).length < 2) return [];
  return table.filter(({ rank, daysWon }) => rank === 1 && daysWon > 0).map(({ player }) => player);
}
