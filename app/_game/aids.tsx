import { Eraser, Lightbulb } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/games/game";
import { hasNotes } from "@/lib/games/notes";
import { onDemand } from "@/components/ui/on-demand";
import type { Session, SessionState } from "./session";

const Hint = onDemand(async () => (await import("../_coach/hint")).Hint);

type Props = { session: Session; state: SessionState; wordsLeft?: number };

/** The count of an easy game, the hint of a practice or archive game, and the eraser for notes. */
export function Aids({ session, state: { game, record }, wordsLeft }: Props): ReactNode {
  const { t } = useTranslation();
  const [asked, setAsked] = useState<Game>();
  const mayHint = game?.puzzle.mode === "practice" || game?.puzzle.mode === "archive";
  const isCurrent =
    asked?.moves.length === game?.moves.length &&
    asked?.puzzle.answer.spelling === game?.puzzle.answer.spelling;
  return (
    <>
      <span aria-live="polite" className="text-end text-xs leading-3">
        {asked && isCurrent ? (
          <strong translate="no">
            <Hint game={asked} onGiven={session.markHinted} />
          </strong>
        ) : (
          wordsLeft !== undefined && t("count.wordsLeft", { count: wordsLeft })
        )}
      </span>
      {hasNotes(record?.notes) && (
        <button
          className="chip"
          aria-label={t("notes.clear")}
          title={t("notes.clear")}
          onClick={session.clearNotes}
        >
          <Eraser size={16} />
        </button>
      )}
      {mayHint && (
        <button
          className="chip"
          aria-label={t("coach.hint")}
          title={t("coach.hint")}
          onClick={() => setAsked({ ...game })}
        >
          <Lightbulb size={16} fill={game.hinted ? "currentColor" : "none"} />
        </button>
      )}
    </>
  );
}
