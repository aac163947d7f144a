// What Mastermind Letters and Colors share: a move is a listed word, and each one costs a try.
import { identity, type Word } from "../letters/letters";
import type { Game, Lexicon, Refusal, Rules } from "./game";

export function isIsogram({ keys }: Word): boolean {
  return new Set(keys).size === keys.length;
}

/** Whether hard mode allows a word after an earlier move. */
type Obeys = (game: Game, earlier: Word, word: Word) => boolean;

export function wordGameRules(
  obeys: Obeys,
): Pick<Rules, "judge" | "isSolved" | "triesSpent" | "triesAllowed"> {
  function judge(game: Game, typed: Word, lexicon: Lexicon): { move: Word } | { refusal: Refusal } {
    const { answer, isograms } = game.puzzle;
    if (typed.keys.length < answer.keys.length) return { refusal: { reason: "too-short" } };
    if (typed.keys.length > answer.keys.length) return { refusal: { reason: "too-long" } };
    // The answer is always accepted, even if the list has been edited since the game began.
    const move = identity(typed) === identity(answer) ? answer : lexicon.find(typed);
    if (!move) return { refusal: { reason: "not-a-word" } };
    if (game.moves.some((played) => identity(played) === identity(move)))
      return { refusal: { reason: "repeated" } };
    if (isograms && !isIsogram(move)) return { refusal: { reason: "not-an-isogram" } };
    const row =
      game.difficulty === "hard" ? game.moves.findIndex((earlier) => !obeys(game, earlier, move)) + 1 : 0;
    return row > 0 ? { refusal: { reason: "contradicts", row } } : { move };
  }

  return {
    judge,
    isSolved({ puzzle, moves }) {
      const last = moves.at(-1);
      return last !== undefined && identity(last) === identity(puzzle.answer);
    },
    triesSpent: (game) => game.moves.length,
    triesAllowed: (game) => game.puzzle.tries,
  };
}
