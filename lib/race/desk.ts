// One racer's side of a round, as a reducer: the row being typed, notes, and a move on its way to the server.
import type { Refusal } from "../games/definition";
import { definitionOf } from "../games/definitions";
import type { Notes } from "../games/game";
import { cycleNote } from "../games/notes";
import { countedBoard } from "../games/rows";
import type { View } from "../games/view";
import { EMPTY_DRAFT, type Draft } from "../letters/draft";
import type { Letters, Word } from "../letters/letters";
import { MEANING_OF, type Input } from "../games/input";
import { ownRow, type RaceView } from "./view";

export type Desk = {
  sight: RaceView;
  draft: Draft;
  notes: Notes;
  refusal?: Refusal;
  justPlayed: boolean;
  /** The move that the server has yet to answer. Input waits behind it. */
  sent?: string;
  waiting: readonly Input[];
};

export function newDesk(sight: RaceView): Desk {
  return { sight, draft: EMPTY_DRAFT, notes: [], justPlayed: false, waiting: [] };
}

export function press(desk: Desk, input: Input, letters: Letters): Desk {
  const { sight, draft, sent, waiting } = desk;
  if (sight.board?.outcome !== "playing") return desk;
  if (sent !== undefined) return { ...desk, waiting: [...waiting, input] };
  const meaning = MEANING_OF[definitionOf(sight).move](input, draft, sight.board.length, letters);
  return "move" in meaning ? { ...desk, sent: meaning.move } : { ...desk, refusal: undefined, ...meaning };
}

/** Another round clears the desk. An unchanged board stays the same object, and so is not drawn again. */
export function see(desk: Desk, sight: RaceView): Desk {
  if (sight.serial !== desk.sight.serial) return newDesk(sight);
  const isSameBoard = JSON.stringify(sight.board) === JSON.stringify(desk.sight.board);
  return { ...desk, sight: isSameBoard ? { ...sight, board: desk.sight.board } : sight };
}

const movesIn = (sight: RaceView): number => ownRow(sight)?.progress.moves ?? 0;

/** A move whose first answer was lost is refused the second time, but it has been played. */
export function answered(desk: Desk, sight: RaceView, refusal: Refusal | undefined, letters: Letters): Desk {
  const isPlayed = sight.serial === desk.sight.serial && movesIn(sight) > movesIn(desk.sight);
  const { waiting, sent, ...seen } = see(desk, sight);
  const result = isPlayed
    ? { draft: EMPTY_DRAFT, refusal: undefined, justPlayed: true }
    : { refusal: sent === undefined ? undefined : refusal };
  return waiting.reduce<Desk>((next, input) => press(next, input, letters), {
    ...seen,
    ...result,
    waiting: [],
  });
}

function wordsOn(board: View | undefined, letters: Letters): Word[] {
  return board?.boards[0]?.rows.map(({ spelling }) => letters.read(spelling)) ?? [];
}

export function note(desk: Desk, row: number, place: number, letters: Letters): Desk {
  return {
    ...desk,
    notes: cycleNote({ moves: wordsOn(desk.sight.board, letters), notes: desk.notes }, row, place),
  };
}

/** Pencil notes never leave the device, so they are added to what the server sent. */
export function withNotes(view: View, notes: Notes, letters: Letters): View {
  const [board] = view.boards;
  if (!board || !view.isCounted || board.isSolved) return view;
  return {
    ...view,
    boards: [{ ...board, ...countedBoard({ moves: wordsOn(view, letters), notes }, board.rows) }],
  };
}
