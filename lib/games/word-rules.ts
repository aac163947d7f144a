// What Mastermind Letters and Colors share: a move is a listed word, and each one costs a try.
import { fillIn } from "../letters/fill-in";
import { identity, type Word } from "../letters/letters";
import type { Clash } from "./clash";
import type { Game, Lexicon, Refusal, Rules } from "./game";

export function isIsogram({ keys }: Word): boolean {
  return new Set(keys).size === keys.length;
}

/** The first row, counted from 1, that the guess clashes with. */
export function firstClash(
  { puzzle, moves }: Game,
  guess: Word,
  clashOf: Rules["clash"],
): { row: number; clash: Clash } | undefined {
  for (const [index, earlier] of moves.entries()) {
    const clash = clashOf(puzzle.answer, earlier, guess);
    if (clash) return { row: index + 1, clash };
  }
  return undefined;
}

/** `hardClash` is what a hard game holds against a guess. */
export function wordGameRules(
  hardClash: Rules["clash"],
): Pick<Rules, "judge" | "isSolved" | "triesSpent" | "triesAllowed" | "hasShownHelp"> {
  function judge(game: Game, typed: Word, lexicon: Lexicon): { move: Word } | { refusal: Refusal } {
    const { answer, isograms } = game.puzzle;
    if (typed.keys.length < answer.keys.length) return { refusal: { reason: "too-short" } };
    if (typed.keys.length > answer.keys.length) return { refusal: { reason: "too-long" } };
    // The answer is always accepted, even if the list has been edited since the game began.
    const move =
      identity(typed) === identity(answer) ? fillIn(typed, [answer], lexicon.letters) : lexicon.find(typed);
    if (!move) return { refusal: { reason: "not-a-word" } };
    const twin = game.moves.findIndex((played) => identity(played) === identity(move));
    if (game.moves[twin]?.tiles.join() === move.tiles.join()) return { refusal: { reason: "repeated" } };
    if (twin >= 0) return { refusal: { reason: "same-keys", row: twin + 1 } };
    if (isograms && !isIsogram(move)) return { refusal: { reason: "not-an-isogram" } };
    const found = game.difficulty === "hard" ? firstClash(game, move, hardClash) : undefined;
    return found ? { refusal: { reason: "contradicts", ...found } } : { move };
  }

  return {
    judge,
    isSolved({ puzzle, moves }) {
      const last = moves.at(-1);
      return last !== undefined && identity(last) === identity(puzzle.answer);
    },
    triesSpent: (game) => game.moves.length,
    triesAllowed: (game) => game.puzzle.tries,
    hasShownHelp: () => false,
  };
}
