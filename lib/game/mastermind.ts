// Mastermind Letters: a guess earns the number of bulls and of cows, never which tiles they are.
import type { Word } from "../letters/letters";
import type { Game, Rules } from "./game";
import { score } from "./score";
import { wordGameRules } from "./word-game";

function fits({ puzzle }: Game, move: Word, word: Word): boolean {
  const real = score(puzzle.answer.keys, move.keys);
  const supposed = score(word.keys, move.keys);
  return real.bulls === supposed.bulls && real.cows === supposed.cows;
}

export const mastermind: Rules = {
  ...wordGameRules(fits),
  fits,
  keyMarks: () => new Map(),
  emoji: ({ puzzle, moves }) =>
    moves.map((move) => {
      const { bulls, cows } = score(puzzle.answer.keys, move.keys);
      return "🟢".repeat(bulls) + "🔵".repeat(cows) + "⚪".repeat(move.keys.length - bulls - cows);
    }),
};
