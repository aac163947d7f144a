// Figures derived from finished games.
import type { Game, Mode } from "../game/game";
import { outcome, triesSpent } from "../game/play";
import { sum, type Balance } from "./balance";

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

function streaks(
  daily: readonly Result[],
  balances: readonly Balance[],
  today: number,
): { streak: number; best: number } {
  // The sort is stable, so a balance comes before the game of its own day.
  const events = [...balances, ...daily.map(({ number = 0, won }) => ({ day: number, won }))].sort(
    (a, b) => a.day - b.day,
  );
  let run = 0;
  let aliveUntil = -Infinity;
  let streak = 0;
  let best = 0;
  for (const event of events) {
    const carried = event.day <= aliveUntil ? run : 0;
    if ("won" in event) run = event.won ? carried + 1 : 0;
    else run = Math.max(carried, event.streak);
    // A balance may or may not include its own day, so it gets until the next; our own run gets no such grace.
    if ("won" in event || event.streak >= carried) aliveUntil = event.day + 1;
    best = Math.max(best, run, "best" in event ? event.best : 0);
    // Tomorrow's game counts for a player who has flown west; a later one is a wrong clock's.
    if (event.day <= today + 1) streak = today <= aliveUntil ? run : 0;
  }
  return { streak, best };
}

/** The figures of one game in one language. Only daily games count, on top of any imported totals. */
export function dailyStatistics(
  results: readonly Result[],
  today: number,
  balances: readonly Balance[] = [],
): Statistics {
  const daily = results.filter((result) => result.mode === "daily");
  const counts: (number | undefined)[] = [0];
  const add = (tries: number, wins: number): void => void (counts[tries] = (counts[tries] ?? 0) + wins);
  for (const { won, tries } of daily) if (won) add(tries, 1);
  for (const { wins } of balances) wins.forEach((count, index) => add(index + 1, count));
  const distribution = Array.from(counts, (count) => count ?? 0);
  const played = daily.length + sum(balances.map(({ wins, losses }) => sum(wins) + losses));
  return { played, won: sum(distribution), ...streaks(daily, balances, today), distribution };
}
