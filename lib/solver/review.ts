// A finished game, move by move, beside the coach's play.
import type { Clash } from "../games/clash";
import type { Game } from "../games/game";
import { feedbackOf, outcome } from "../games/play";
import { firstClash } from "../games/word-rules";
import { identity, type Word } from "../letters/letters";
import { coach, openBoards, type Knowledge, type Verdict } from "./coach";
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
};

/** Skill and luck are the means of the moves' own. */
export type Rating = { moves: MoveReview[]; skill?: number; luck?: number };
export type Review = Rating & { line: string[]; lineWins: boolean };

type OnProgress = (done: number) => void;

const FEW_WORDS = 12;

/** Of the answers that were possible, the share that would have left more words, and half of those that tie. */
function luckOf({ puzzle }: Game, real: Word, move: Word, left: readonly Word[]): number {
  const endingWith = (answer: Word): string =>
    identity(answer) === identity(move) ? "won" : feedbackOf(puzzle).of(answer, move);
  const groups = new Map<string, number>();
  for (const ending of left.map(endingWith)) groups.set(ending, (groups.get(ending) ?? 0) + 1);
  const wordsLeftBy = (ending: string): number => (ending === "won" ? 0 : (groups.get(ending) ?? 0));
  const actual = wordsLeftBy(endingWith(real));
  let beaten = 0;
  for (const [ending, size] of groups) beaten += (size * (Math.sign(wordsLeftBy(ending) - actual) + 1)) / 2;
  return (100 * beaten) / left.length;
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0
    ? Math.round(values.reduce((total, value) => total + value) / values.length)
    : undefined;
}

export function rate(game: Game, knowledge: Knowledge, onProgress?: OnProgress): Rating {
  let left = wordsLeft({ ...game, moves: [] }, knowledge.answers);
  const moves = game.moves.map((move, row): MoveReview => {
    const position = { ...game, moves: game.moves.slice(0, row) };
    const { pick, skill, chances } = coach(position, left, knowledge, move);
    const narrowed = narrow(game, left, move);
    const open = openBoards(position);
    const boards = game.puzzle.answers
      .map((answer, board) => ({ answer, before: left[board] ?? [] }))
      .filter((_, board) => open.includes(board));
    const [only] = boards.length === 1 ? boards : [];
    const contradicts = only && firstClash(only.answer, position.moves, move, feedbackOf(game.puzzle).clash);
    const stillOpen = openBoards({ ...game, moves: game.moves.slice(0, row + 1) });
    const after = (stillOpen.length > 0 ? stillOpen : open)
      .flatMap((board) => narrowed[board] ?? [])
      .map(({ spelling }) => spelling);
    const undecided = boards.filter(({ before }) => before.length > 1);
    left = narrowed;
    onProgress?.((row + 1) / (game.moves.length + 1));
    return {
      move: move.spelling,
      before: boards.flatMap(({ before }) => before).length,
      after: after.length,
      ...(after.length <= FEW_WORDS && {
        words: [...new Set(after)].filter((word) => !knowledge.blocked.has(word)),
      }),
      pick: pick.spelling,
      skill,
      ...(chances && { chances }),
      luck: mean(undecided.map(({ answer, before }) => luckOf(game, answer, move, before))),
      ...(contradicts && { contradicts }),
    };
  });
  return {
    moves,
    skill: mean(moves.map(({ skill }) => skill)),
    luck: mean(moves.flatMap(({ luck }) => luck ?? [])),
  };
}

function coachesLine(start: Game, knowledge: Knowledge, opening: Word | undefined): Game {
  let game = start;
  let left = wordsLeft(start, knowledge.answers);
  while (outcome(game) === "playing") {
    const move = (game === start && opening) || coach(game, left, knowledge).pick;
    left = narrow(game, left, move);
    game = { ...game, moves: [...game.moves, move] };
  }
  return game;
}

export function review(game: Game, knowledge: Knowledge, onProgress?: OnProgress): Review {
  const rating = rate(game, knowledge, onProgress);
  const opening = rating.moves[0] && knowledge.letters.read(rating.moves[0].pick);
  const line = coachesLine({ ...game, moves: [], gaveUp: false }, knowledge, opening);
  return { ...rating, line: line.moves.map((move) => move.spelling), lineWins: outcome(line) === "won" };
}
