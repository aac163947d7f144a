// Pencil notes in Mastermind Letters: the player's own marks on played tiles.
import type { Game } from "./game";
import { score, type Mark } from "./score";

/** A string a row and a character a tile: `b` bull, `c` cow, `-` miss, `.` none. */
export type Notes = readonly string[];

/** A mark is `sure` when the scores prove it; then it cannot be changed. */
export type Note = { mark?: Mark; sure: boolean };
export type ProvedMarks = readonly (readonly (Mark | undefined)[])[];

const CYCLE = ".-cb";
const MARKS: Record<string, Mark | undefined> = { "-": "miss", c: "cow", b: "bull" };

/** Moves one tile on: no note, miss, cow, bull, and round again. */
export function cycleNote(notes: Notes, row: number, place: number): string[] {
  const old = (notes[row] ?? "").padEnd(place + 1, ".");
  const next = CYCLE.charAt((CYCLE.indexOf(old.charAt(place)) + 1) % CYCLE.length);
  const changed = old.slice(0, place) + next + old.slice(place + 1);
  return Array.from({ length: Math.max(notes.length, row + 1) }, (_, index) =>
    index === row ? changed : (notes[index] ?? ""),
  );
}

export function hasNotes(notes: Notes = []): boolean {
  return notes.some((row) => /[^.]/.test(row));
}

/** The note on every played tile. The letters of a row with no bulls or cows are struck out wherever they stand. */
export function notesOn({ puzzle, moves }: Game, notes: Notes = [], proved: ProvedMarks = []): Note[][] {
  const absent = new Set(
    moves
      .filter(({ keys }) => !keys.some((key) => puzzle.answer.keys.includes(key)))
      .flatMap(({ keys }) => keys),
  );
  return moves.map(({ keys }, row) =>
    keys.map((key, place) => {
      const sure = absent.has(key) ? "miss" : proved[row]?.[place];
      return { mark: sure ?? MARKS[notes[row]?.charAt(place) ?? ""], sure: sure !== undefined };
    }),
  );
}

/** Whether a row's notes claim more bulls, cows or misses than its score has. */
export function disagrees({ puzzle, moves }: Game, row: number, notes: readonly Note[]): boolean {
  const { marks } = score(puzzle.answer.keys, moves[row]?.keys ?? []);
  return Object.values(MARKS).some(
    (mark) =>
      notes.filter((note) => note.mark === mark).length > marks.filter((real) => real === mark).length,
  );
}
