// Figures derived from finished games.
import { sum } from "../games/sum";
import type { Game, Mode } from "../games/game";
import { outcome, triesSpent } from "../games/play";
import type { Letters } from "../letters/letters";
import { gamesPlayed, gamesWon, sourcesOf, type ImportedTotals, type Source } from "./imported-totals";
import { gameOf, type GameRecord } from "./record";

export type Result = { mode: Mode; number?: number; won: boolean; tries: number };

export type Statistics = {
  played: number;
  won: number;
  streak: number;
  best: number;
  /** Wins by the tries that they took: `distribution[3]` counts the wins in three. */
  distribution: number[];
  /** Tries per win, once there is a win whose tries are known. */
  average?: number;
};

export function resultOf(game: Game): Result | undefined {
  const ending = outcome(game);
  if (ending === "playing") return undefined;
  return {
    mode: game.puzzle.mode,
    number: game.puzzle.number,
    won: ending === "won",
    tries: triesSpent(game),
  };
}

/** The result that the game had when it ended. The oldest records have none, so it is derived from their moves. */
export function recordedResult(record: GameRecord, letters: Pick<Letters, "read">): Result | undefined {
  const { mode, number, result } = record;
  return result ? { mode, number, won: result.won, tries: result.tries } : resultOf(gameOf(record, letters));
}

const OWN_GAMES = "own";

function streaks(
  daily: readonly Result[],
  sources: readonly Source[],
  today: number,
): { streak: number; best: number } {
  const imports = sources.flatMap(({ id, states }) => states.map((state) => ({ ...state, id })));
  // The sort is stable, so imported totals come before the game of the same day.
  const events = [...imports, ...daily.map(({ number = 0, won }) => ({ day: number, won }))].sort(
    (a, b) => a.day - b.day,
  );
  // Each imported source has its own streak, until a game played here continues the longest.
  const runs = new Map<string, { length: number; day: number }>();
  const longestOn = (day: number): number =>
    Math.max(0, ...[...runs.values()].filter((run) => day <= run.day + 1).map((run) => run.length));
  let streak = 0;
  let best = 0;
  for (const event of events) {
    const { day } = event;
    if ("won" in event) {
      const length = event.won ? longestOn(day) + 1 : 0;
      runs.clear();
      runs.set(OWN_GAMES, { length, day });
    } else runs.set(event.id, { length: event.streak, day });
    best = Math.max(best, longestOn(day), "best" in event ? event.best : 0);
    // Tomorrow's game counts for a player who has flown west; a later one comes from a wrong clock.
    if (day <= today + 1) streak = longestOn(today);
  }
  return { streak, best };
}

/** The figures of one game in one language. Only daily games count, on top of any imported totals. */
export function dailyStatistics(
  results: readonly Result[],
  today: number,
  importedTotals: readonly ImportedTotals[] = [],
): Statistics {
  const daily = results.filter((result) => result.mode === "daily");
  const counts: (number | undefined)[] = [0];
  const add = (tries: number, wins: number): void => void (counts[tries] = (counts[tries] ?? 0) + wins);
  for (const { won, tries } of daily) if (won) add(tries, 1);
  const sources = sourcesOf(importedTotals);
  const totals = sources.map(({ latest }) => latest);
  for (const { wins } of totals) wins.forEach((count, index) => add(index + 1, count));
  const distribution = Array.from(counts, (count) => count ?? 0);
  const counted = sum(distribution);
  return {
    played: daily.length + sum(totals.map(gamesPlayed)),
    won: daily.filter(({ won }) => won).length + sum(totals.map(gamesWon)),
    ...streaks(daily, sources, today),
    distribution,
    average: counted > 0 ? sum(distribution.map((wins, tries) => wins * tries)) / counted : undefined,
  };
}
