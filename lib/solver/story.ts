// What stands out in a finished game: the best move, and the move that cost most, with why.
import { definitionOf } from "../games/definitions";
import type { Game } from "../games/game";
import { setbacks } from "../games/letter-rules";
import { outcome } from "../games/play";
import { identity, placesOf, type Word } from "../letters/letters";
import { letterMove, type Knowledge } from "./coach";
import { GOOD_SKILL, listed, type MoveReview } from "./rate";
import { actualLeft, boardsIn, couldSolve, meanLeft, type Board } from "./split";
import { wordsLeft } from "./words-left";

/** A figure of the played move, and the same of the coach's pick. */
export type Comparison = { played: number; best: number };

/** The move's own review has the row that it did not fit, and the chances. */
export type Costliest = {
  /** From 0. */
  row: number;
  /** It fitted every row of the last open board, but was none of the possible answers. */
  isNoAnswer?: boolean;
  /** None of its letters had been played, so it was meant as a test, and is not faulted for being impossible. */
  isAllNew?: boolean;
  /** The only word left on a board that could be solved. */
  certain?: string;
  /** The words left before the move, if they were few. */
  words?: string[];
  /** The words that each move leaves on average, if the pick leaves fewer. */
  split?: Comparison;
  /** The share of the words left that have each letter, if the pick is in more. */
  share?: Comparison;
};

/** `best` is a row, from 0. */
export type Story = { best?: number; costliest?: Costliest };

/** A poor move with the words left before it, on each open board. */
type Choice = { position: Game; boards: Board[]; move: Word; pick: Word; review: MoveReview };

function choiceAt(game: Game, row: number, review: MoveReview, { answers, letters }: Knowledge): Choice {
  const position = { ...game, moves: game.moves.slice(0, row) };
  const boards = boardsIn(position, wordsLeft(position, answers));
  const pick =
    definitionOf(game.puzzle).move === "letter" ? letterMove(review.pick) : letters.read(review.pick);
  return { position, boards, move: game.moves[row]!, pick, review };
}

/** Whether the move left no more words than the pick would have, on average or on these answers. */
function turnedOutWell({ position: { puzzle }, boards, move, pick, review }: Choice): boolean {
  const isLetter = definitionOf(puzzle).move === "letter";
  // A letter that is in the word would have cost no miss.
  if (isLetter && placesOf(identity(pick), puzzle.answers[0]) !== 0) return false;
  // A guess that could not be right gave up a chance, whatever the pick would have met.
  const hadChance = isLetter || boards.some((board) => couldSolve(board, move));
  const actual = hadChance ? boards.reduce((total, board) => total + actualLeft(puzzle, board, pick), 0) : 0;
  return review.after < review.before && review.after <= Math.max(actual, meanLeft(puzzle, boards, pick));
}

function compareLetters({ boards, move, pick }: Choice): Pick<Costliest, "share"> {
  const words = boards.flatMap(({ before }) => before);
  const shareWith = (letter: Word): number =>
    words.filter((word) => placesOf(identity(letter), word) !== 0).length / words.length;
  const share = { played: shareWith(move), best: shareWith(pick) };
  return words.length > 1 && share.best > share.played ? { share } : {};
}

function compareWords({
  position,
  boards,
  move,
  pick,
  review,
}: Choice): Pick<Costliest, "isNoAnswer" | "isAllNew" | "split"> {
  const isNoAnswer =
    boards.length === 1 && !review.contradicts && !boards.some((board) => couldSolve(board, move));
  const split = {
    played: meanLeft(position.puzzle, boards, move),
    best: meanLeft(position.puzzle, boards, pick),
  };
  // With two words to a board, the words themselves say more than an average.
  const isTelling = review.before > 2 * boards.length && split.best < split.played;
  const isAllNew =
    isTelling &&
    review.contradicts &&
    position.moves.every(({ keys }) => !keys.some((key) => move.keys.includes(key)));
  return { ...(isNoAnswer && { isNoAnswer }), ...(isAllNew && { isAllNew }), ...(isTelling && { split }) };
}

function explain(choice: Choice, knowledge: Knowledge): Costliest {
  const { position, boards } = choice;
  const definition = definitionOf(position.puzzle);
  const due = definition.hardOrder && position.difficulty === "hard" ? boards.slice(0, 1) : boards;
  const certain = due.find(({ before }) => before.length === 1)?.answer.spelling;
  return {
    row: position.moves.length,
    ...(certain
      ? { certain }
      : {
          words: listed(
            boards.flatMap(({ before }) => before),
            knowledge,
          ),
        }),
    ...(definition.move === "letter" ? compareLetters(choice) : compareWords(choice)),
  };
}

/** A move that solved a board or uncovered a tile had to be played anyway. */
function wasNeeded(game: Game, row: number): boolean {
  const definition = definitionOf(game.puzzle);
  return definition.move === "letter" ? !setbacks(game)[row] : definition.solvedAfter(game).includes(row + 1);
}

/** The move with the least skill, and the earliest of equals. One that a winner got away with cost nothing. */
function costliestOf(game: Game, moves: readonly MoveReview[], knowledge: Knowledge): Costliest | undefined {
  const poor = [...moves.entries()]
    .filter(([row, { skill, isProbe }]) => skill < GOOD_SKILL && !isProbe && !wasNeeded(game, row))
    .sort(([, a], [, b]) => a.skill - b.skill);
  for (const [row, review] of poor) {
    const choice = choiceAt(game, row, review, knowledge);
    if (outcome(game) !== "won" || !turnedOutWell(choice)) return explain(choice, knowledge);
  }
  return undefined;
}

export function storyOf(game: Game, moves: readonly MoveReview[], knowledge: Knowledge): Story {
  const costliest = costliestOf(game, moves, knowledge);
  // What a move found out counts as far as it was skill.
  const merits = moves.map(({ before, after, skill }, row) =>
    row === costliest?.row ? 0 : skill * Math.log(before / after),
  );
  const most = Math.max(0, ...merits);
  return { ...(most > 0 && { best: merits.indexOf(most) }), ...(costliest && { costliest }) };
}
