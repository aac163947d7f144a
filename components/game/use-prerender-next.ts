import { useEffect } from "react";
import type { State } from "@/lib/session/state";

/** After the result and its review have shown, which prerendering would slow down. */
const DELAY_MS = 2500;

/** Turns on the rule of `components/export/prerender-next.tsx` once the game is over. */
export function usePrerenderNext(state: State): void {
  const isOver = state.phase === "ready" && state.record?.finishedAt !== undefined;
  useEffect(() => {
    if (!isOver) return;
    const allow = (): void => document.querySelector(".tabs")?.setAttribute("data-prerender", "");
    const timer = setTimeout(allow, DELAY_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
}
