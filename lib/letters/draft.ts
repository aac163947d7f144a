// The row being typed. Text arrives a code point at a time, since one tile may take several keys.
import type { Draft, Letters } from "./types";

export type { Draft };

export const EMPTY_DRAFT: Draft = { tiles: [], cursor: 0 };

export function isEmpty({ tiles, pending }: Draft): boolean {
  return tiles.length === 0 && !pending;
}

function withTile({ tiles }: Draft, place: number, tile: string, cursor: number): Draft {
  const length = Math.max(tiles.length, place + 1);
  const all = Array.from({ length }, (_, index) => (index === place ? tile : (tiles[index] ?? "")));
  while (all.length > cursor && all.at(-1) === "") all.pop();
  return { tiles: all, cursor };
}

function typeCharacter(draft: Draft, character: string, length: number, letters: Letters): Draft {
  const { tiles, cursor, picked } = draft;
  const isLetter = letters.isTile(character);
  const host = picked ? cursor : cursor - 1;
  if (tiles[host] && !(picked && isLetter)) {
    const [joined = "", ...more] = letters.read(tiles[host] + character).tiles;
    if (more.length === 0) return letters.isTile(joined) ? withTile(draft, host, joined, host + 1) : draft;
  }
  if (character === "_") return cursor < length ? withTile(draft, cursor, "", cursor + 1) : draft;
  // At the end of the row, a letter fills the first blank.
  const place = cursor < length ? cursor : tiles.indexOf("");
  if (!isLetter || place < 0) return draft;
  return withTile(draft, place, character, place + 1);
}

/**
 * Adds what fits of the text. A mark joins the last tile even in a full row, `_` or a lone space
 * leaves a blank, and other characters are ignored.
 */
export function typeText(draft: Draft, text: string, length: number, letters: Letters): Draft {
  const { pending: before = "", ...rest } = draft;
  const { done, pending } = letters.convert(before + (text === " " ? "_" : text));
  let typed = rest;
  for (const character of done) {
    const next = typeCharacter(typed, character, length, letters);
    // The marks of a letter that did not fit must not land on the tile before it.
    if (next === typed && letters.isTile(character)) break;
    typed = next;
  }
  return pending ? { ...typed, pending } : typed;
}

/** Converts pending Latin letters as they stand, so a final `n` becomes `ん`. */
export function settle({ pending = "", ...draft }: Draft, length: number, letters: Letters): Draft {
  const { tiles, cursor } = typeText(draft, letters.normalize(pending), length, letters);
  return { tiles, cursor };
}

/** Removes one code point, so a cluster comes apart the way it was built. Later tiles keep their places. */
export function erase(draft: Draft): Draft {
  if (draft.pending) return { ...draft, pending: draft.pending.slice(0, -1) };
  const place = draft.picked && draft.tiles[draft.cursor] ? draft.cursor : draft.cursor - 1;
  if (place < 0) return draft;
  const rest = [...(draft.tiles[place] ?? "")].slice(0, -1).join("");
  return withTile(draft, place, rest, rest ? place + 1 : place);
}

export function pick({ tiles }: Draft, place: number, length: number): Draft {
  return { tiles, cursor: Math.max(0, Math.min(length - 1, place)), picked: true };
}

/** Why the draft is not yet a move, if it is not. */
export function incompleteness({ tiles }: Draft, length: number): "blank" | "too-short" | undefined {
  if (tiles.includes("")) return "blank";
  return tiles.length < length ? "too-short" : undefined;
}
