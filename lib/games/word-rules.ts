// What the games of words share: a move is a listed word, costs a try, and is scored on every unsolved board.
import { fillIn } from "../letters/fill-in";
import { identity, isIsogram, type Word } from "../letters/letters";
import type { Clash } from "./clash";
import type { Lexicon, Refusal, Rules } from "./definition";
import type { Feedback } from "./feedback";
import { lengthOf, type Game } from "./game";
import { announceRows, boardOfRows } from "./rows";

type Options = Pick<Rules, "feedback" | "hardClash" | "hardOrder">;

/** The first row, counted from 1, that the guess clashes with. */
export function firstClash(
  answer: Word,
  moves: readonly Word[],
  guess: Word,
  clashOf: Feedback["clash"],
): { row: number; clash: Clash } | undefined {
  for (const [index, earlier] of moves.entries()) {
    const clash = clashOf(answer, earlier, guess);
    if (clash) return { row: index + 1, clash };
  }
  return undefined;
}

export function wordRules({ feedback, hardClash, hardOrder }: Options): Rules {
  function solvedAfter({ puzzle, moves, difficulty }: Game): (number | undefined)[] {
    const played = moves.map(identity);
    let from = 0;
    return puzzle.answers.map((answer) => {
      const count = played.indexOf(identity(answer), from) + 1;
      if (hardOrder && difficulty === "hard") from = count || played.length;
      return count || undefined;
    });
  }

  function judge(game: Game, typed: Word, { letters, find }: Lexicon): { move: Word } | { refusal: Refusal } {
    const { puzzle, moves } = game;
    if (typed.keys.length < lengthOf(puzzle)) return { refusal: { reason: "too-short" } };
    if (typed.keys.length > lengthOf(puzzle)) return { refusal: { reason: "too-long" } };
    // An answer is always accepted, even if the list has been edited since the game began.
    const answer = puzzle.answers.find((word) => identity(word) === identity(typed));
    const move = answer ? fillIn(typed, [answer], letters) : find(typed);
    if (!move) return { refusal: { reason: "not-a-word" } };
    const twin = moves.findIndex((played) => identity(played) === identity(move));
    // A word that came before its board's turn has to be played again.
    const solves = solvedAfter({ ...game, moves: [...moves, move] }).includes(moves.length + 1);
    if (twin >= 0 && !solves) {
      const isSame = moves[twin]?.tiles.join() === move.tiles.join();
      return { refusal: isSame ? { reason: "repeated" } : { reason: "same-keys", row: twin + 1 } };
    }
    if (puzzle.isograms && !isIsogram(move)) return { refusal: { reason: "not-an-isogram" } };
    const found =
      game.difficulty === "hard" && hardClash && firstClash(puzzle.answers[0], moves, move, hardClash);
    return found ? { refusal: { reason: "contradicts", ...found } } : { move };
  }

  return {
    move: "word",
    feedback,
    hardClash,
    hardOrder,
    judge,
    solvedAfter,
    triesSpent: (game) => game.moves.length,
    triesAllowed: (game) => game.puzzle.tries,
    fewestTries: (boards) => boards,
    given: () => [],
    boards(game, proved) {
      const solved = solvedAfter(game);
      const isCounted = feedback(game.puzzle).kind === "counts";
      const boards = game.puzzle.answers.map((answer, board) =>
        boardOfRows(game, answer, { solvedAfter: solved[board], isCounted, proved }),
      );
      return { boards, turns: [] };
    },
    announce: announceRows,
  };
}
