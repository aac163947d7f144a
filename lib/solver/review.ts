// A finished game, move by move, beside the coach's play.
import type { Clash } from "../games/clash";
import type { Game } from "../games/game";
import { fits, outcome, RULES } from "../games/play";
import { firstClash } from "../games/word-rules";
import { identity, type Word } from "../letters/letters";
import { coach, type Knowledge } from "./coach";

export type MoveReview = {
  move: string;
  before: number;
  after: number;
  /** The words that were left after the move, once they are few. */
  words?: string[];
  pick: string;
  skill: number;
  luck: number;
  /** The first earlier row that this guess did not fit, and why. */
  contradicts?: { row: number; clash: Clash };
};

export type Review = {
  moves: MoveReview[];
  skill?: number;
  luck?: number;
  line: string[];
  lineWins: boolean;
};

const FEW_WORDS = 12;

/** Of the answers that were possible, the share that would have left more words, and half of those that tie. */
function luckOf({ puzzle }: Game, move: Word, left: readonly Word[]): number {
  const endingWith = (answer: Word): string =>
    identity(answer) === identity(move) ? "won" : RULES[puzzle.game].feedback(answer, move);
  const groups = new Map<string, number>();
  for (const ending of left.map(endingWith)) groups.set(ending, (groups.get(ending) ?? 0) + 1);
  const wordsLeftBy = (ending: string): number => (ending === "won" ? 0 : (groups.get(ending) ?? 0));
  const actual = wordsLeftBy(endingWith(puzzle.answer));
  let beaten = 0;
  for (const [ending, size] of groups) beaten += (size * (Math.sign(wordsLeftBy(ending) - actual) + 1)) / 2;
  return Math.round((100 * beaten) / left.length);
}

function coachesLine(start: Game, knowledge: Knowledge, opening: Word | undefined): Game {
  let game = start;
  let left = knowledge.answers;
  while (outcome(game) === "playing") {
    const move = (game === start && opening) || coach(game, left, knowledge).pick;
    left = left.filter(fits(game, move));
    game = { ...game, moves: [...game.moves, move] };
  }
  return game;
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0
    ? Math.round(values.reduce((total, value) => total + value) / values.length)
    : undefined;
}

export function review(
  game: Game,
  knowledge: Knowledge,
  onProgress: (done: number) => void = () => {},
): Review {
  let left = knowledge.answers;
  let opening: Word | undefined;
  const moves = game.moves.map((move, row): MoveReview => {
    const position = { ...game, moves: game.moves.slice(0, row) };
    const before = left;
    const { pick, waste } = coach(position, before, knowledge, move);
    const contradicts = firstClash(position, move, RULES[game.puzzle.game].clash);
    opening ??= pick;
    left = before.filter(fits(game, move));
    onProgress((row + 1) / (game.moves.length + 1));
    return {
      move: move.spelling,
      before: before.length,
      after: left.length,
      ...(left.length <= FEW_WORDS && {
        words: left.map((word) => word.spelling).filter((word) => !knowledge.blocked.has(word)),
      }),
      pick: pick.spelling,
      skill: Math.round(100 * (1 - waste)),
      luck: luckOf(game, move, before),
      ...(contradicts && { contradicts }),
    };
  });
  const line = coachesLine({ ...game, moves: [], gaveUp: false }, knowledge, opening);
  return {
    moves,
    skill: mean(moves.map(({ skill }) => skill)),
    // With one word left there is nothing to be lucky about.
    luck: mean(moves.filter(({ before }, row) => before > 1 || row === 0).map(({ luck }) => luck)),
    line: line.moves.map((move) => move.spelling),
    lineWins: outcome(line) === "won",
  };
}
