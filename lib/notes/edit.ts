// Reads and sets single notes. A tap on a tile needs only `cycleNote` in lib/games/notes.ts.
import type { Notes } from "../games/game";
import { withRowSign, withSign } from "../games/notes";
import type { Mark } from "../games/score";
import type { View } from "../games/view";

export type LetterNote = "miss" | "in";

const SIGNS = { miss: "-", cow: "c", bull: "b", in: "i" };

export function hasNotes({ rows = [], letters = {} }: Notes = {}): boolean {
  return /[^.]/.test([...rows, ...Object.values(letters)].join(""));
}

export function letterNotesOn({ letters = {} }: Notes = {}, board: number): Map<string, LetterNote> {
  return new Map(
    Object.entries(letters).flatMap(([key, signs]) =>
      (["miss", "in"] as const)
        .filter((note) => SIGNS[note] === signs[board])
        .map((note) => [key, note] as const),
    ),
  );
}

export function withLetterNote(
  notes: Notes | undefined,
  board: number,
  key: string,
  note: LetterNote | undefined,
): Notes {
  return {
    ...notes,
    letters: { ...notes?.letters, [key]: withSign(notes?.letters?.[key], board, note ? SIGNS[note] : ".") },
  };
}

/** Gives a letter its next note on these boards: not in the word, in the word, none. The first board leads. */
export function cycleLetterNote(
  notes: Notes | undefined,
  boards: readonly number[],
  key: string,
): Notes | undefined {
  const now = letterNotesOn(notes, boards[0] ?? 0).get(key);
  const next = now === undefined ? "miss" : now === "miss" ? "in" : undefined;
  return boards.reduce((changed, board) => withLetterNote(changed, board, key, next), notes);
}

export function withTileNote(
  notes: Notes | undefined,
  { length }: View,
  board: number,
  row: number,
  place: number,
  mark: Mark,
): Notes {
  return withRowSign(notes, row, board * length + place, SIGNS[mark]);
}
