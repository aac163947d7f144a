// Colors: each tile of a guess is shown as a bull, a cow or a miss.
import type { Word } from "../letters/letters";
import type { Game, Rules } from "./game";
import { bestMarks, makePattern, score } from "./score";
import { wordGameRules } from "./word-game";

const SQUARES = { bull: "🟩", cow: "🟦", miss: "⬜" };

/** Bulls stay in place, and every revealed copy of a letter is used again. */
function reusesHints({ puzzle }: Game, earlier: Word, word: Word): boolean {
  const { marks } = score(puzzle.answer.keys, earlier.keys);
  const spare = [...word.keys];
  return earlier.keys.every((key, place) => {
    if (marks[place] === "miss") return true;
    if (marks[place] === "bull" && word.keys[place] !== key) return false;
    const copy = spare.indexOf(key);
    return copy >= 0 && spare.splice(copy, 1).length > 0;
  });
}

export const colors: Rules = {
  ...wordGameRules(reusesHints),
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
