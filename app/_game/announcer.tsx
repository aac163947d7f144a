import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeMove } from "@/lib/game/describe";
import { outcome, triesSpent } from "@/lib/game/play";
import type { SessionState } from "./session";

/** Tells a screen reader each score, and what the row being typed holds. */
export function Announcer({ state: { game, justPlayed, draft } }: { state: SessionState }): ReactNode {
  const { t } = useTranslation();
  let message = "";
  if (game && justPlayed) {
    const left = game.puzzle.tries - triesSpent(game);
    const next = outcome(game) === "playing" ? t("count.triesLeft", { count: left }) : "";
    message = `${describeMove(game, game.moves.length - 1, t)} ${next}`;
  }
  return (
    <>
      <p role="status" className="sr-only">
        {message}
      </p>
      <p aria-live="polite" className="sr-only">
        {draft.join(" ")}
      </p>
    </>
  );
}
