import { InputError } from "@/catalog/input-error";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import type { Keys } from "@/lib/solver/engine/feedback";
import { findStrategy, type Effort, type StrategyProblem } from "@/lib/solver/engine/strategy";
import { wordId } from "@/lib/solver/engine/word-order";
import { readLists, type KeyedWord, type ListOptions } from "./lists";

type Options = ListOptions & { game: GameId; effort: Effort };

function explain(problem: StrategyProblem): string {
  switch (problem.reason) {
    case "no-goals":
      return "No goal is in use today.";
    case "mixed-lengths":
      return "All words must have one length.";
    case "too-long":
      return `The solver takes words of up to ${problem.limit} tiles.`;
    case "too-many-goals":
      return `The solver takes up to ${problem.limit} goals of this length in this game.`;
  }
}

export function printStrategy({ game, effort, ...options }: Options): void {
  const started = performance.now();
  const { goals, guesses } = readLists(options);
  const keysOf = (entries: KeyedWord[]): Keys[] => entries.map(({ keys }) => keys);
  const { kind } = DEFINITIONS[game].feedback({});
  if (kind === "places") throw new InputError(`The solver plays words, and ${game} is played in letters.`);
  const strategy = findStrategy(kind, keysOf(goals), keysOf(guesses), effort);
  if ("reason" in strategy) throw new InputError(explain(strategy));

  // Of spellings that score alike, a goal's wins, and then the first.
  const spellings = new Map(strategy.lines.flat().map((keys) => [wordId(keys), ""]));
  for (const { keys, spelling } of [...goals, ...guesses]) {
    if (spellings.get(wordId(keys)) === "") spellings.set(wordId(keys), spelling);
  }
  const lines = strategy.lines.map((line) => line.map((keys) => spellings.get(wordId(keys))));
  process.stdout.write(lines.map((line) => `${line.join(" ")}\n`).join(""));

  const total = lines.reduce((sum, line) => sum + line.length, 0);
  const worst = Math.max(...lines.map((line) => line.length));
  const seconds = (performance.now() - started) / 1000;
  console.error(
    `goals ${lines.length}, total ${total}, mean ${(total / lines.length).toFixed(4)}, worst ${worst}, time ${seconds.toFixed(1)} s`,
  );
}
