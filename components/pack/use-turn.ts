import { useEffect, useEffectEvent, useState } from "react";
import { keptPack } from "@/browser/pack/kept-packs";
import { keepOpenTurn, openTurn } from "@/browser/pack/open-turn";
import type { Turn } from "@/lib/pack/course";

const isOnWord = (): boolean => (history.state as { packWord?: boolean } | null)?.packWord === true;

/**
 * The word on the board, and a function that shows another or else the cover. All words share one entry of the tab's
 * history, so Back shows the cover, and Forward shows `next`.
 */
export function useTurn(id: string, next: Turn | undefined): [Turn | undefined, (turn?: Turn) => void] {
  const [turn, setTurn] = useState(() => keptPack(id) && openTurn(id));

  function set(shown: Turn | undefined): void {
    keepOpenTurn(id, shown);
    setTurn(shown);
    scrollTo(0, 0);
  }

  const follow = useEffectEvent(() => set(isOnWord() ? next : undefined));
  useEffect(() => {
    const listener = (): void => follow();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
  useEffect(() => {
    // Not through Next.js's wrapper, for the reason that `rewriteAddress` gives.
    if (turn && !isOnWord())
      History.prototype.pushState.call(history, { ...history.state, packWord: true }, "");
  }, [turn]);

  function show(shown?: Turn): void {
    set(shown);
    // A second tap must not go back further.
    if (!shown && turn && isOnWord()) history.back();
  }
  return [turn, show];
}
