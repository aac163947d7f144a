// Completes a view that has the player's own notes on its tiles: the keys, what follows, and what cannot be true.
import type { Notes } from "../games/game";
import { keyMarks } from "../games/rows";
import type { BoardView, RowView, View } from "../games/view";
import { letterNotesOn } from "./edit";
import { conflictingRows, impliedNote, infer, type LetterNotes, type NotedRow } from "./infer";

function notedRows({ rows }: BoardView, onlySure: boolean): NotedRow[] {
  return rows.map((row) => ({
    ...row,
    notes: row.tiles.map(({ note, sure }) => (sure || !onlySure ? note : undefined)),
  }));
}

/** Whether a row's notes claim more bulls, cows or misses than its score has. */
function disagrees({ bulls, cows, tiles }: RowView): boolean {
  return Object.entries({ bull: bulls, cow: cows, miss: tiles.length - bulls - cows }).some(
    ([mark, scored]) => tiles.filter(({ note }) => note === mark).length > scored,
  );
}

function withOwnNotes(board: BoardView, letters: LetterNotes): BoardView {
  const rows = board.rows.map((row) => ({ ...row, isDoubtful: disagrees(row) }));
  const keys = { ...keyMarks(rows), ...Object.fromEntries(letters) };
  return { ...board, rows, keys, hasConflict: rows.some(({ isDoubtful }) => isDoubtful) };
}

function withImpliedNotes(board: BoardView, letters: LetterNotes, length: number): BoardView {
  const noted = notedRows(board, false);
  const supposed = infer(noted, letters, length);
  const hasConflict = supposed.isContradictory;
  const conflict = hasConflict ? conflictingRows(noted, letters, length) : [];
  // Anything follows from a contradiction, so then only the scores are followed.
  const facts = hasConflict ? infer(notedRows(board, true), new Map(), length) : supposed;
  const rows = board.rows.map((row, index) => ({
    ...row,
    isDoubtful: conflict.includes(index),
    tiles: row.tiles.map((tile, place) => {
      const note = tile.note ? undefined : impliedNote(facts, row.keys, place);
      return note ? { ...tile, note, isImplied: true } : tile;
    }),
  }));
  const keys = keyMarks(rows);
  for (const key of facts.keys()) if (facts.count(key).least > 0) keys[key] ??= "in";
  for (const [key, note] of letters) if (hasConflict || !keys[key]) keys[key] = note;
  return { ...board, rows, keys, hasConflict };
}

/** Without `helps`, nothing is filled in. */
export function followNotes(view: View, notes: Notes | undefined, helps: boolean): View {
  if (!view.isCounted) return view;
  const boards = view.boards.map((board, index) => {
    if (board.isSolved) return board;
    const letters = letterNotesOn(notes, index);
    return helps ? withImpliedNotes(board, letters, view.length) : withOwnNotes(board, letters);
  });
  return { ...view, boards };
}
