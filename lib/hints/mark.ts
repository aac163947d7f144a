// A fact as pencil notes.
import type { Notes } from "../games/game";
import { withRowSign } from "../games/notes";
import type { View } from "../games/view";
import { withLetterNote, withTileNote } from "../notes/edit";
import { isShown, rowsWith } from "./fact";
import type { FactStep } from "./ladder";

/** Whether the board takes notes, has a tile or key for the fact, and does not show it yet. */
export function canMark({ board: number, claim }: FactStep, { isCounted, boards }: View): boolean {
  const board = boards[number];
  if (!isCounted || !board || isShown(claim, board)) return false;
  return claim.kind !== "placed" || claim.bulls.every((bull) => rowsWith(bull, board).length > 0);
}

/** Takes away the notes on a letter's tiles in each row where they say the opposite of the fact. */
function withoutOpposite(notes: Notes, view: View, board: number, letter: string, isIn: boolean): Notes {
  let kept = notes;
  view.boards[board]?.rows.forEach(({ keys, tiles }, row) => {
    const places = [...keys.keys()].filter((place) => keys[place] === letter);
    const marks = places.map((place) => tiles[place]?.note);
    const isOpposite = isIn
      ? marks.every((mark) => mark === "miss")
      : marks.some((mark) => mark && mark !== "miss");
    if (isOpposite)
      for (const place of places) kept = withRowSign(kept, row, board * view.length + place, ".");
  });
  return kept;
}

export function withFact(notes: Notes | undefined, { board, claim }: FactStep, view: View): Notes {
  let marked = notes ?? {};
  if (claim.kind === "placed") {
    for (const bull of claim.bulls) {
      marked = withLetterNote(
        withoutOpposite(marked, view, board, bull.letter, true),
        board,
        bull.letter,
        undefined,
      );
      for (const row of rowsWith(bull, view.boards[board]!))
        marked = withTileNote(marked, view, board, row, bull.place, "bull");
    }
    return marked;
  }
  const isIn = claim.kind === "in";
  for (const letter of claim.letters)
    marked = withLetterNote(
      withoutOpposite(marked, view, board, letter, isIn),
      board,
      letter,
      isIn ? "in" : "miss",
    );
  return marked;
}
