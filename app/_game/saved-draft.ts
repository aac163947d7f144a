// The half-typed row, kept so that a reload does not lose it.
import * as v from "valibot";
import { parseJson } from "@/lib/history/record";
import type { Draft } from "@/lib/letters/draft";
import { tabStorage } from "../_site/storage";

const PREFIX = "wordherd:draft:";

export function readDraft(slot: string): Draft {
  const json = parseJson(tabStorage.get(PREFIX + slot));
  return v.is(v.array(v.string()), json) ? json : [];
}

export function saveDraft(slot: string, draft: Draft): void {
  if (draft.length > 0) tabStorage.set(PREFIX + slot, JSON.stringify(draft));
  else tabStorage.remove(PREFIX + slot);
}
