// What is typed into the editor, kept in the tab for a reload or a change of language.
import { useEffect, useRef } from "react";
import { tabStorage } from "@/browser/store/storage";
import { parseJson } from "@/lib/history/format";
import type { List } from "@/lib/pack/intake";
import type { Terms } from "./terms-fields";

/** `code` is that of the pack in the editor's address, if there is one. */
type Draft = { code?: string; list: List; terms: Terms };

/** Opening a pack leaves the draft of a new one alone. */
const keyOf = (code?: string): string => `wordherd:pack-draft:${code ? "edit" : "new"}`;

export function draftFor(code?: string): Draft | undefined {
  const draft = parseJson(tabStorage.get(keyOf(code))) as Draft | undefined;
  return draft?.code === code ? draft : undefined;
}

/** Saves every change. Once a link is made, the draft belongs to that pack, whose code is `made`. */
export function useKeptDraft({ code, list, terms }: Draft, made?: string): void {
  const owner = useRef(code);
  useEffect(() => {
    if (made && !owner.current) tabStorage.remove(keyOf());
    owner.current = made ?? owner.current;
    tabStorage.set(keyOf(owner.current), JSON.stringify({ code: owner.current, list, terms }));
    // Leaving the editor, unlike a reload, drops a draft that does not differ from its pack.
    return () => void (made && tabStorage.remove(keyOf(made)));
  }, [made, list, terms]);
}
