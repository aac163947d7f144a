// Colors: each tile of a guess is shown as a bull, a cow or a miss.
import { tileClash, unusedHint } from "./clash";
import type { Rules } from "./game";
import { bestMarks, makePattern, score } from "./score";
import { wordGameRules } from "./word-rules";

const SQUARES = { bull: "🟩", cow: "🟦", miss: "⬜" };

export const colors: Rules = {
  ...wordGameRules(unusedHint),
  clash: tileClash,
  feedback: (answer, move) => makePattern(score(answer.keys, move.keys)),
  keyMarks: ({ puzzle, moves }) =>
    bestMarks(
      moves,
      moves.map((move) => score(puzzle.answer.keys, move.keys).marks),
    ),
  emoji: ({ puzzle, moves }) =>
    moves.map((move) =>
      score(puzzle.answer.keys, move.keys)
        .marks.map((mark) => SQUARES[mark])
        .join(""),
    ),
};
