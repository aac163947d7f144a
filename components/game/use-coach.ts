import { useEffect } from "react";
import { ask } from "@/browser/coach/ask";
import type { Session } from "@/browser/play/session";
import { definitionOf } from "@/lib/games/definitions";
import { outcome } from "@/lib/games/play";
import type { State } from "@/lib/session/state";
import { useSite } from "../site/site";

/** Has the coach work out an easy word game's deductions. */
export function useCoach({ send }: Session, state: State): void {
  const site = useSite();
  const game = state.phase === "ready" && outcome(state.game) === "playing" ? state.game : undefined;
  const isEasy = game?.difficulty === "easy" && definitionOf(game.puzzle).move === "word";

  useEffect(() => {
    if (!game || !isEasy) return;
    void ask(site, "deduce", game)
      .catch(() => undefined)
      .then((deduction) => send({ type: "deduced", game, deduction }));
  }, [site, send, game, isEasy]);
}
