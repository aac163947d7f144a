// Checks strategies with the game's own scorer, sharing no code with the solver.
import { makePattern, score } from "@/lib/games/score";
import type { Keys, Scoring } from "@/lib/solver/engine/feedback";

/** What the player sees. */
export function shown(scoring: Scoring, answer: Keys, guess: Keys): string {
  const scored = score(answer, guess);
  return scoring === "tiles" ? makePattern(scored) : `${scored.bulls},${scored.cows}`;
}

/** Why the lines are not a decision tree that finds every goal with accepted guesses, if they are not. */
export function findFault(
  scoring: Scoring,
  goals: readonly Keys[],
  guesses: readonly Keys[],
  lines: readonly (readonly Keys[])[],
): string | undefined {
  const id = (keys: Keys): string => keys.join(" ");
  const unsolved = new Set(goals.map(id));
  const accepted = new Set([...unsolved, ...guesses.map(id)]);
  const guessAfter = new Map<string, string>();
  for (const line of lines) {
    const goal = line.at(-1) ?? [];
    if (!unsolved.delete(id(goal))) return `"${id(goal)}" is no goal, or has two lines`;
    let seen = "";
    for (const guess of line) {
      if (!accepted.has(id(guess))) return `"${id(guess)}" is not accepted`;
      if ((guessAfter.get(seen) ?? id(guess)) !== id(guess))
        return `the line of "${id(goal)}" uses what it cannot know`;
      guessAfter.set(seen, id(guess));
      seen += `${shown(scoring, goal, guess)}/`;
    }
  }
  return unsolved.size > 0 ? `${unsolved.size} goals have no line` : undefined;
}
