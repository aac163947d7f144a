import type { Letters } from "@/lib/letters/letters";

/** A tile may be several characters, so the stems tell how long a word of so many tiles gets. */
export function longestSpelling(stems: readonly string[], letters: Letters, mostTiles: number): number {
  let longest = mostTiles;
  for (const stem of stems) {
    if (stem.length <= longest) continue;
    const { tiles } = letters.read(stem);
    if (tiles.length <= mostTiles && tiles.every(letters.isTile)) longest = stem.length;
  }
  return longest;
}
