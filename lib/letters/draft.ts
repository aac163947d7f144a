// The row being typed. Text arrives a code point at a time, since one tile may take several keys.
import type { Letters } from "./letters";

export type Draft = readonly string[];

function typeCharacter(draft: Draft, character: string, length: number, letters: Letters): Draft {
  const [joined, ...more] = letters.read((draft.at(-1) ?? "") + character).tiles;
  if (draft.length > 0 && joined !== undefined && more.length === 0) {
    return letters.isTile(joined) ? [...draft.slice(0, -1), joined] : draft;
  }
  return letters.isTile(character) && draft.length < length ? [...draft, character] : draft;
}

/** Adds what fits of the text. A mark joins the last tile even in a full row; other characters are ignored. */
export function typeText(draft: Draft, text: string, length: number, letters: Letters): Draft {
  let typed = draft;
  for (const character of letters.normalize(text)) {
    const next = typeCharacter(typed, character, length, letters);
    // The marks of a letter that did not fit must not land on the tile before it.
    if (next === typed && letters.isTile(character)) break;
    typed = next;
  }
  return typed;
}

/** Removes one code point, so a cluster comes apart the way it was built. */
export function erase(draft: Draft): Draft {
  const rest = [...(draft.at(-1) ?? "")].slice(0, -1).join("");
  return rest ? [...draft.slice(0, -1), rest] : draft.slice(0, -1);
}
