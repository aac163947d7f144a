// In Wordguess each letter is a move, but a digraph or a romanized letter takes several keys.
import type { Letters, ReadKeys } from "./types";

/**
 * Splits typed text into the letters that are settled, and the rest, which one more key could still turn
 * into another letter. `isFinal` settles everything.
 */
export function readLetters(typed: string, isFinal: boolean, letters: Letters): ReadKeys {
  if (letters.method?.readLetters) return letters.method.readLetters(typed, isFinal);
  const { done, pending } = isFinal
    ? { done: letters.normalize(typed), pending: "" }
    : letters.convert(typed);
  // A tile that is only implied, as a missing initial is, was not played.
  const tiles = letters.read(done).tiles.filter((tile) => done.includes(tile));
  const last = tiles.at(-1);
  const mayGrow =
    !isFinal && last !== undefined && letters.alphabet.some((key) => key !== last && key.startsWith(last));
  return { held: (mayGrow ? tiles.pop() : "") + pending, settled: tiles };
}
