// The plain solver to compare with: it scores pair by pair, and takes the guess that makes the most groups.
import type { Keys, SolverGame } from "@/lib/solver/engine/feedback";
import { shown } from "./strategy-check";

/** The guesses include the goals. */
export function plainStrategy(game: SolverGame, goals: readonly Keys[], guesses: readonly Keys[]): Keys[][] {
  function choose(set: readonly Keys[]): Keys {
    let [best, most]: [Keys, number] = [[], 0];
    for (const guess of [...set, ...guesses]) {
      const groups = new Set(set.map((answer) => shown(game, answer, guess))).size;
      if (groups > most) [best, most] = [guess, groups];
      if (most === set.length) break;
    }
    return best;
  }

  function follow(set: readonly Keys[], before: readonly Keys[]): Keys[][] {
    const guess = choose(set);
    const line = [...before, guess];
    const groups = new Map<string, Keys[]>();
    for (const answer of set.filter((other) => other !== guess)) {
      const seen = shown(game, answer, guess);
      groups.set(seen, [...(groups.get(seen) ?? []), answer]);
    }
    const rest = [...groups.values()].flatMap((group) => follow(group, line));
    return set.includes(guess) ? [line, ...rest] : rest;
  }
  return follow(goals, []);
}
