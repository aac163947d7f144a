import { useEffect } from "react";
import { ask } from "@/browser/coach/ask";
import type { Session } from "@/browser/play/session";
import { definitionOf } from "@/lib/games/definitions";
import { outcome } from "@/lib/games/play";
import type { State } from "@/lib/session/state";
import { useSite } from "../site/site";

/** Has the coach answer what the session wants to know: an easy word game's deductions, and a hint. */
export function useCoach({ send }: Session, state: State): void {
  const site = useSite();
  const game = state.phase === "ready" && outcome(state.game) === "playing" ? state.game : undefined;
  const isEasy = game?.difficulty === "easy" && definitionOf(game.puzzle).move === "word";
  const wantsHint = state.phase === "ready" && state.hint?.status === "thinking";

  useEffect(() => {
    if (!game || !isEasy) return;
    void ask(site, "deduce", game)
      .catch(() => undefined)
      .then((deduction) => send({ type: "deduced", game, deduction }));
  }, [site, send, game, isEasy]);

  useEffect(() => {
    if (!game || !wantsHint) return;
    void ask(site, "hint", game)
      .catch(() => undefined)
      .then((word) => send({ type: "hinted", game, word }));
  }, [site, send, game, wantsHint]);
}
