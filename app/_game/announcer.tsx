import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeMove } from "@/lib/games/describe";
import { outcome, triesLeft } from "@/lib/games/play";
import { shownTiles } from "@/lib/games/wordguess";
import type { SessionState } from "./session";

/** Tells a screen reader each score, and what the row being typed holds. */
export function Announcer({ state: { game, justPlayed, draft } }: { state: SessionState }): ReactNode {
  const { t } = useTranslation();
  let message = "";
  if (game && justPlayed) {
    const word =
      game.puzzle.game === "wordguess"
        ? `${shownTiles(game)
            .map((tile) => tile ?? t("wordguess.hidden"))
            .join(", ")}. `
        : "";
    const next = outcome(game) === "playing" ? t("count.triesLeft", { count: triesLeft(game) }) : "";
    message = `${describeMove(game, game.moves.length - 1, t)} ${word}${next}`;
  }
  return (
    <>
      <p role="status" className="sr-only">
        {message}
      </p>
      <p aria-live="polite" className="sr-only">
        {draft.tiles.map((tile) => tile || "_").join(" ")}
      </p>
    </>
  );
}
