import { useEffect } from "react";
import { useStore } from "zustand";
import { store } from "@/browser/store/store";
import type { PageLanguage } from "@/lib/my-words/losses";

/** Puts lost words into My words. Its code comes late, and after a failed download the next change tries again. */
export function LostWords({ language }: { language: PageLanguage }): null {
  const changes = useStore(store.changes);
  useEffect(() => {
    import("@/browser/my-words/collect").then(
      ({ collectLostWords }) => collectLostWords(language),
      () => {},
    );
  }, [changes, language]);
  return null;
}
