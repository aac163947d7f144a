// Mastermind Letters: a guess earns the number of bulls and of cows, never which tiles they are.
import type { Word } from "../letters/letters";
import { countClash } from "./clash";
import type { Rules } from "./game";
import { score } from "./score";
import { wordGameRules } from "./word-rules";

function feedback(answer: Word, move: Word): string {
  const { bulls, cows } = score(answer.keys, move.keys);
  return `${bulls} ${cows}`;
}

export const mastermind: Rules = {
  ...wordGameRules(countClash),
  clash: countClash,
  feedback,
  keyMarks: () => new Map(),
  emoji: ({ puzzle, moves }) =>
    moves.map((move) => {
      const { bulls, cows } = score(puzzle.answer.keys, move.keys);
      return "🟢".repeat(bulls) + "🔵".repeat(cows) + "⚪".repeat(move.keys.length - bulls - cows);
    }),
};
