// Choosing among the forms of a letter, such as the vowel forms of Ethiopic. They all score as that letter.
import type { Draft, InputMethod, Letters, Word } from "./types";

/** Before a form, it makes the key replace a tile and not add one. It is invisible, and packs let it through. */
const REPLACES = "\u2060";

/** The tile that was picked, else the one before the cursor. */
function placeOf({ tiles, cursor, picked }: Draft): number {
  return picked && tiles[cursor] ? cursor : cursor - 1;
}

export function seriesTyping(letters: Letters, lists: readonly string[]): InputMethod {
  const series = lists.map((list) => list.split(" "));
  const keyOf = (tile = ""): string => letters.read(tile).keys.join("");

  /** A bare letter may stand for any form, so only a form that the player chose counts against a word. */
  function distance(typed: Word, word: Word): number {
    return typed.tiles.filter((tile, place) => tile !== typed.keys[place] && tile !== word.tiles[place])
      .length;
  }

  return {
    keys: [],
    // The tile's own series, then the first form of each other series that scores the same.
    formKeys(draft) {
      const tile = draft.tiles[placeOf(draft)] ?? "";
      const related = series.filter(([first]) => keyOf(first) === keyOf(tile));
      const own = related.find((forms) => forms.includes(tile)) ?? related[0] ?? [];
      const others = related.filter((forms) => forms !== own).flatMap((forms) => forms.slice(0, 1));
      return [...own, ...others].map((form) => REPLACES + form).join(" ");
    },
    type(draft, text) {
      if (!text.startsWith(REPLACES) || [...text].length !== 2) return undefined;
      const [place, form] = [placeOf(draft), text.slice(1)];
      const fits = keyOf(draft.tiles[place]) === keyOf(form);
      return { ...draft, tiles: draft.tiles.map((tile, at) => (fits && at === place ? form : tile)) };
    },
    nearest: (typed, words) => [...words].sort((a, b) => distance(typed, a) - distance(typed, b))[0],
  };
}
