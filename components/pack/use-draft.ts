// What is typed into the editor, kept in the tab for a reload or a change of language.
import { useEffect, useRef } from "react";
import { tabStorage } from "@/browser/store/storage";
import { parseJson } from "@/lib/history/format";
import type { List } from "@/lib/pack/intake";
import type { Terms } from "./terms-fields";

/** `pack` is the id of the pack in the editor's address, if there is one. */
export type Draft = { pack?: string; locale: string; list: List; terms: Terms };

const KEY = "wordherd:pack-draft";

/** Saves every change. Once a link is made, the draft belongs to that pack, whose id is `made`. */
export function useKeptDraft({ pack, locale, list, terms }: Draft, made?: string): void {
  const owner = useRef(pack);
  useEffect(() => {
    owner.current = made ?? owner.current;
    tabStorage.set(KEY, JSON.stringify({ pack: owner.current, locale, list, terms }));
  }, [made, locale, list, terms]);
}

/** The draft of this pack, or of the editor that was just left for this language's. */
export function draftFor(pack: string | undefined, locale: string): Draft | undefined {
  const draft = parseJson(tabStorage.get(KEY)) as Draft | undefined;
  return draft && (draft.pack === pack || (!pack && draft.locale !== locale)) ? draft : undefined;
}
