// The skill and luck of each move of a game.
import type { Clash } from "../games/clash";
import type { Game } from "../games/game";
import { feedbackOf, triesLeft } from "../games/play";
import { sum } from "../games/sum";
import { firstClash } from "../games/word-rules";
import { identity, type Word } from "../letters/letters";
import { coach, openBoards, type Knowledge, type Verdict } from "./coach";
import { boardsIn, couldSolve, leftByEach, meanLeft, type Board } from "./split";
import { narrow, wordsLeft } from "./words-left";

export type MoveReview = {
  move: string;
  /** The words left, added up over the open boards. The move that wins leaves its word. */
  before: number;
  after: number;
  /** The words that were left after the move, once they are few. */
  words?: string[];
  pick: string;
  skill: number;
  chances?: Verdict["chances"];
  /** With one word left on each board there is nothing to be lucky about. */
  luck?: number;
  /** On the last open board, the first earlier row that this guess did not fit, and why. */
  contradicts?: { row: number; clash: Clash };
  /** A guess that the rows ruled out, but that split the words well. It has no `contradicts`. */
  isProbe?: boolean;
};

/** Skill and luck are the means of the moves' own. */
export type Rating = { moves: MoveReview[]; skill?: number; luck?: number };

export type OnProgress = (done: number) => void;

const FEW_WORDS = 12;
const ROUNDING = 1e-9;

/** A move with less skill costs over 0.3 of a wasted try. */
export const GOOD_SKILL = 70;

/** The words to show, if they are few. */
export function listed(words: readonly Word[], { blocked }: Knowledge): string[] | undefined {
  if (words.length > FEW_WORDS) return undefined;
  return [...new Set(words.map(({ spelling }) => spelling))].filter((word) => !blocked.has(word));
}

/** Of the answers that were possible, the share that would have left more words, and half of those that tie. */
function luckOf({ puzzle }: Game, { answer, before }: Board, move: Word): number {
  const counts = leftByEach(puzzle, before, move);
  const name = identity(answer);
  const actual = counts[before.findIndex((word) => identity(word) === name)] ?? 0;
  return (
    (100 * counts.reduce((beaten, count) => beaten + (Math.sign(count - actual) + 1) / 2, 0)) / counts.length
  );
}

/** A guess that cannot win needs a try to spare, and more than two words to tell apart. */
function splitsWell(position: Game, boards: readonly Board[], move: Word, verdict: Verdict): boolean {
  const { skill, chances, pick } = verdict;
  if (triesLeft(position) <= boards.length || boards.every(({ before }) => before.length <= 2)) return false;
  if (skill >= GOOD_SKILL) return true;
  if (chances) return false;
  // The pick's chance of being right is no part of how well it splits.
  const hits = boards.reduce(
    (total, board) => total + Number(couldSolve(board, pick)) / board.before.length,
    0,
  );
  return meanLeft(position.puzzle, boards, move) <= meanLeft(position.puzzle, boards, pick) + hits + ROUNDING;
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? Math.round(sum(values) / values.length) : undefined;
}

export function rate(game: Game, knowledge: Knowledge, onProgress?: OnProgress): Rating {
  let left = wordsLeft({ ...game, moves: [] }, knowledge.answers);
  const moves = game.moves.map((move, row): MoveReview => {
    const position = { ...game, moves: game.moves.slice(0, row) };
    const verdict = coach(position, left, knowledge, move);
    const { pick, skill, chances } = verdict;
    const narrowed = narrow(game, left, move);
    const boards = boardsIn(position, left);
    const clashes = boards.map(({ answer }) =>
      firstClash(answer, position.moves, move, feedbackOf(game.puzzle).clash),
    );
    const isProbe = clashes.every(Boolean) && splitsWell(position, boards, move, verdict);
    const [contradicts] = boards.length === 1 && !isProbe ? clashes : [];
    const stillOpen = openBoards({ ...game, moves: game.moves.slice(0, row + 1) });
    const after = (stillOpen.length > 0 ? stillOpen : openBoards(position)).flatMap(
      (board) => narrowed[board] ?? [],
    );
    const words = listed(after, knowledge);
    const undecided = boards.filter(({ before }) => before.length > 1);
    left = narrowed;
    onProgress?.((row + 1) / (game.moves.length + 1));
    return {
      move: move.spelling,
      before: boards.flatMap(({ before }) => before).length,
      after: after.length,
      ...(words && { words }),
      pick: pick.spelling,
      skill,
      ...(chances && { chances }),
      luck: mean(undecided.map((board) => luckOf(game, board, move))),
      ...(contradicts && { contradicts }),
      ...(isProbe && { isProbe }),
    };
  });
  return {
    moves,
    skill: mean(moves.map(({ skill }) => skill)),
    luck: mean(moves.flatMap(({ luck }) => luck ?? [])),
  };
}
