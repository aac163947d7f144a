// Figures derived from finished games.
import type { Game, Mode } from "../game/game";
import { outcome, triesSpent } from "../game/play";

export type Result = { mode: Mode; number?: number; won: boolean; tries: number };

export type Statistics = {
  played: number;
  won: number;
  streak: number;
  best: number;
  /** Wins by the tries that they took: `distribution[3]` counts the wins in three. */
  distribution: number[];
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

function streaks(daily: readonly Result[], today: number): { streak: number; best: number } {
  let run = 0;
  let previous = -1;
  let streak = 0;
  let best = 0;
  for (const { number = 0, won } of [...daily].sort((a, b) => (a.number ?? 0) - (b.number ?? 0))) {
    run = won ? (number === previous + 1 ? run : 0) + 1 : 0;
    previous = number;
    best = Math.max(best, run);
    // Yesterday's run is alive until today is lost. Tomorrow's counts for a player who has flown west.
    if (Math.abs(number - today) <= 1) streak = run;
  }
  return { streak, best };
}

/** The figures of one game in one language. Only daily games count. */
export function dailyStatistics(results: readonly Result[], today: number): Statistics {
  const daily = results.filter((result) => result.mode === "daily");
  const wins = daily.filter((result) => result.won);
  const distribution = Array<number>(wins.reduce((most, { tries }) => Math.max(most, tries), 0) + 1).fill(0);
  for (const { tries } of wins) distribution[tries] = (distribution[tries] ?? 0) + 1;
  return { played: daily.length, won: wins.length, ...streaks(daily, today), distribution };
}
