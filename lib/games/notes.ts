// Pencil notes, in a game of counts: the player's own marks on played tiles. They need only what the board shows.
import type { Notes } from "./game";
import { keyMarks } from "./rows";
import type { Mark } from "./score";
import type { RowView, View } from "./view";

const CYCLE = ".-cb";
const MARKS: Record<string, Mark | undefined> = { "-": "miss", c: "cow", b: "bull" };

/** The rows up to and including `row` that have its letter in this place. */
function rowsAlike(rows: readonly RowView[], row: number, place: number): number[] {
  return [...rows.keys()].filter(
    (other) => other <= row && rows[other]?.keys[place] === rows[row]?.keys[place],
  );
}

/** A tile's own sign, else the latest on the same letter in the same place. */
function signAt(rows: readonly RowView[], notes: Notes, row: number, place: number): string {
  const signs = rowsAlike(rows, row, place).map((other) => notes[other]?.charAt(place) ?? "");
  return signs.findLast((sign) => sign in MARKS) ?? ".";
}

/** Gives a tile its next note: miss, cow, bull, none. The same letter in the same place of later rows follows. */
export function cycleNote(rows: readonly RowView[], notes: Notes = [], row: number, place: number): string[] {
  const next = CYCLE.charAt((CYCLE.indexOf(signAt(rows, notes, row, place)) + 1) % CYCLE.length);
  // A note that is taken away must not come back from an earlier row.
  const changed = next === "." ? rowsAlike(rows, row, place) : [row];
  return Array.from({ length: Math.max(notes.length, row + 1) }, (_, index) => {
    const old = notes[index] ?? "";
    return changed.includes(index)
      ? old.padEnd(place, ".").slice(0, place) + next + old.slice(place + 1)
      : old;
  });
}

export function hasNotes(notes: Notes = []): boolean {
  return notes.some((row) => /[^.]/.test(row));
}

/** Whether a row's notes claim more bulls, cows or misses than its score has. */
function disagrees({ bulls, cows, tiles }: RowView): boolean {
  return Object.entries({ bull: bulls, cow: cows, miss: tiles.length - bulls - cows }).some(
    ([mark, scored]) => tiles.filter(({ note }) => note === mark).length > scored,
  );
}

/** Puts the notes on the tiles that the scores leave open, and on the keys. */
export function withNotes(view: View, notes: Notes | undefined): View {
  const [board, another] = view.boards;
  if (!notes || !view.isCounted || !board || another || board.isSolved) return view;
  const rows = board.rows.map((row, index) => {
    const tiles = row.tiles.map((tile, place) =>
      tile.sure ? tile : { ...tile, note: MARKS[signAt(board.rows, notes, index, place)] },
    );
    return { ...row, tiles, isDoubtful: disagrees({ ...row, tiles }) };
  });
  return { ...view, boards: [{ ...board, rows, keys: keyMarks(rows) }] };
}
