// The half-typed row, kept so that a reload does not lose it.
import * as v from "valibot";
import { MEANING_OF } from "@/lib/games/input";
import type { View } from "@/lib/games/view";
import { parseJson } from "@/lib/history/format";
import { EMPTY_DRAFT, type Draft } from "@/lib/letters/draft";
import type { Letters } from "@/lib/letters/letters";
import { tabStorage } from "../store/storage";

const keyOf = (id: string): string => `wordherd:draft:${id}`;

/** A draft is stored as its tiles or, if it came from the device's own keyboard, as that text. */
export function readDraft(id: string, view: View | undefined, letters: Letters): Draft {
  const kept = parseJson(tabStorage.get(keyOf(id)));
  const { draft = EMPTY_DRAFT } =
    typeof kept === "string" && view
      ? MEANING_OF.word({ text: kept, via: "field" }, EMPTY_DRAFT, view.length, letters)
      : { draft: v.is(v.array(v.string()), kept) ? { tiles: kept, cursor: kept.length } : undefined };
  // A word that was on its way to the server may have been played since.
  const last = view?.boards[0]?.rows.at(-1);
  return last && last.keys.join("") === letters.read(draft.tiles.join("")).keys.join("")
    ? EMPTY_DRAFT
    : draft;
}

export function saveDraft(id: string, { tiles, fieldText }: Draft): void {
  if (tiles.length > 0) tabStorage.set(keyOf(id), JSON.stringify(fieldText ?? tiles));
  else tabStorage.remove(keyOf(id));
}

export function hasDraft(id: string): boolean {
  return tabStorage.get(keyOf(id)) !== undefined;
}

export function copyDraft(from: string, to: string): void {
  const kept = tabStorage.get(keyOf(from));
  if (kept) tabStorage.set(keyOf(to), kept);
}
