// How a move would divide the words left.
import type { Game, Puzzle } from "../games/game";
import { feedbackOf } from "../games/play";
import { sum } from "../games/sum";
import { identity, type Word } from "../letters/letters";
import { openBoards } from "./coach";

/** An open board, with the words left on it before a move. */
export type Board = { answer: Word; before: readonly Word[] };

/** `left` holds the words of every board, open or not. */
export function boardsIn(position: Game, left: readonly (readonly Word[])[]): Board[] {
  return openBoards(position).map((board) => ({
    answer: position.puzzle.answers[board]!,
    before: left[board] ?? [],
  }));
}

export function couldSolve({ before }: Board, move: Word): boolean {
  const name = identity(move);
  return before.some((word) => identity(word) === name);
}

/** For each of the words, how many would be left after the move if it were the answer. A win leaves none. */
export function leftByEach(puzzle: Puzzle, words: readonly Word[], move: Word): number[] {
  const feedback = feedbackOf(puzzle);
  const name = identity(move);
  const endings = words.map((word) => (identity(word) === name ? undefined : feedback.of(word, move)));
  const sizes = new Map<string, number>();
  for (const ending of endings) if (ending !== undefined) sizes.set(ending, (sizes.get(ending) ?? 0) + 1);
  return endings.map((ending) => (ending === undefined ? 0 : (sizes.get(ending) ?? 0)));
}

/** The words that the move leaves on the board's real answer. */
export function actualLeft(puzzle: Puzzle, { answer, before }: Board, move: Word): number {
  const feedback = feedbackOf(puzzle);
  const [name, real] = [identity(move), feedback.of(answer, move)];
  if (identity(answer) === name) return 0;
  return before.filter((word) => feedback.of(word, move) === real && identity(word) !== name).length;
}

/** The words that the move leaves on average, added up over the boards. */
export function meanLeft(puzzle: Puzzle, boards: readonly Board[], move: Word): number {
  return boards.reduce(
    (total, { before }) => total + sum(leftByEach(puzzle, before, move)) / before.length,
    0,
  );
}
