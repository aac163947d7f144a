import type { Letters, Word } from "./types";

/** A word as a sentence names it: in capitals, or in its characters if it scores by their reading. */
export function shownWord({ written, tiles }: Word, letters: Letters): string {
  return written ?? tiles.map(letters.capital).join("");
}
