// Which spelling a typed word takes, among those that score as it does.
import type { Letters, Word } from "./letters";

/** Whether the word is what was typed, with nothing but further marks. */
function completes(typed: Word, word: Word, letters: Letters): boolean {
  const tiles = typed.tiles.map((tile) => letters.shape(tile, false));
  const isBare = (place: number): boolean => tiles[place] === typed.keys[place];
  const isSame = (place: number): boolean => tiles[place] === letters.shape(word.tiles[place] ?? "", false);
  const places = [...tiles.keys()];
  // In a script with clusters, a bare letter among marked ones is a syllable of its own, and so is deliberate.
  if (letters.hasClusters) return places.every(isBare) || places.every(isSame);
  return places.every((place) => isBare(place) || isSame(place));
}

/** The one word of `choices` that completes what was typed, else the letters as typed. */
export function fillIn(typed: Word, choices: readonly Word[], letters: Letters): Word {
  const nearest = letters.method?.nearest?.(typed, choices);
  if (nearest) return nearest;
  const [only, other] = choices.filter((word) => completes(typed, word, letters));
  if (only && !other) return only;
  const last = typed.tiles.length - 1;
  return letters.read(typed.tiles.map((tile, place) => letters.shape(tile, place === last)).join(""));
}
