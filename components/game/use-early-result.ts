import { useEffect } from "react";
import { prepareReview, startCoach } from "@/browser/coach/ask";
import { loadMeanings } from "@/browser/words/meanings";
import { definitionOf } from "@/lib/games/definitions";
import type { State } from "@/lib/session/state";
import { useSite } from "../site/site";

/** Fetches the result's code, its meanings and the coach while the last row turns, and then starts the review. */
export function useEarlyResult(state: State): void {
  const site = useSite();
  const hasJustEnded = state.phase === "ready" && state.justPlayed && state.record?.finishedAt !== undefined;
  const game = hasJustEnded ? state.game : undefined;
  useEffect(() => {
    if (!game) return;
    startCoach();
    // Meanings that came after the result would move its buttons.
    const guesses = definitionOf(game.puzzle).move === "word" ? game.moves : [];
    void loadMeanings(
      site,
      site.ui,
      [...game.puzzle.answers, ...guesses].map(({ spelling }) => spelling),
    );
    // The result reports a failed download when it opens.
    import("../result/result-dialog").then(({ startReview }) => startReview(site, game)).catch(() => {});
  }, [site, game]);

  const playing = state.phase === "ready" && !state.record?.finishedAt ? state.game : undefined;
  useEffect(() => {
    if (playing?.moves.length) prepareReview(site, playing).catch(() => {});
  }, [site, playing]);
}
