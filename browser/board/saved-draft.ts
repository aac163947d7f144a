// The half-typed row, kept so that a reload does not lose it.
import * as v from "valibot";
import { parseJson } from "@/lib/history/format";
import { EMPTY_DRAFT, type Draft } from "@/lib/letters/draft";
import { tabStorage } from "../store/storage";

const DRAFT_PREFIX = "wordherd:draft:";

export function readDraft(slot: string): Draft {
  const tiles = parseJson(tabStorage.get(DRAFT_PREFIX + slot));
  return v.is(v.array(v.string()), tiles) ? { tiles, cursor: tiles.length } : EMPTY_DRAFT;
}

export function saveDraft(slot: string, { tiles }: Draft): void {
  if (tiles.length > 0) tabStorage.set(DRAFT_PREFIX + slot, JSON.stringify(tiles));
  else tabStorage.remove(DRAFT_PREFIX + slot);
}
