// The player's own notes on played tiles, in a game of counts. What follows from them is in lib/notes, which a game's
// page loads later.
import type { Notes } from "./game";
import type { Mark } from "./score";
import type { View } from "./view";

const CYCLE = ".-cb";
const MARKS: Record<string, Mark | undefined> = { "-": "miss", c: "cow", b: "bull" };

export function withSign(signs: string | undefined = "", index: number, sign: string): string {
  return signs.padEnd(index, ".").slice(0, index) + sign + signs.slice(index + 1);
}

export function withRowSign(notes: Notes | undefined, row: number, index: number, sign: string): Notes {
  const { rows = [] } = notes ?? {};
  return {
    ...notes,
    rows: Array.from({ length: Math.max(rows.length, row + 1) }, (_, other) =>
      other === row ? withSign(rows[row], index, sign) : (rows[other] ?? ""),
    ),
  };
}

/** Gives a tile its next note: miss, cow, bull, none. `index` counts on through the boards. */
export function cycleNote(notes: Notes | undefined, row: number, index: number): Notes {
  const sign = notes?.rows?.[row]?.[index] ?? ".";
  return withRowSign(notes, row, index, CYCLE.charAt((CYCLE.indexOf(sign) + 1) % CYCLE.length));
}

/** Puts the notes on the tiles that the scores leave open. */
export function withNotes(view: View, notes: Notes | undefined): View {
  if (!notes || !view.isCounted) return view;
  const boards = view.boards.map((board, number) => ({
    ...board,
    rows: board.rows.map((row, index) => ({
      ...row,
      tiles: row.tiles.map((tile, place) =>
        tile.sure || tile.mark
          ? tile
          : { ...tile, note: MARKS[notes.rows?.[index]?.[number * view.length + place] ?? ""] },
      ),
    })),
  }));
  return { ...view, boards };
}
