import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { slotOf } from "@/lib/history/record";
import { isInProgress } from "@/lib/history/rollover";
import { records } from "@/browser/store/storage";
import type { Session, SessionState } from "./session";

function Notice({
  text,
  action,
  onAction,
}: {
  text: string;
  action?: string;
  onAction?: () => void;
}): ReactNode {
  return (
    <p className="border-line bg-card mx-3 mt-1 flex items-center justify-between gap-3 rounded-xl border px-3 py-1 text-sm leading-tight">
      {text}
      {action && (
        <button className="link min-h-6 max-w-1/2 shrink-0" onClick={onAction}>
          {action}
        </button>
      )}
    </p>
  );
}

/** What the player should know beside the game: a failed download, a new day, or storage that does not work. */
export function Notices({ session, state }: { session: Session; state: SessionState }): ReactNode {
  const { t } = useTranslation();
  const { ticket, today = 0, record, wordsFailed, unsaved } = state;
  const daily = ticket?.mode === "daily" ? ticket : undefined;
  const leftUnfinished =
    daily?.number === today &&
    !isInProgress(record) &&
    isInProgress(records.read(slotOf({ ...daily, number: today - 1 })));
  return (
    <div aria-live="polite" className="shrink-0">
      {wordsFailed && (
        <Notice text={t("game.wordsFailed")} action={t("site.retry")} onAction={session.load} />
      )}
      {unsaved && <Notice text={t("game.unsaved")} />}
      {daily && today >= 1 && daily.number !== today && (
        <Notice
          text={t("game.newPuzzle")}
          action={t("game.playToday")}
          onAction={() => session.openDay(today)}
        />
      )}
      {leftUnfinished && (
        <Notice
          text={t("game.unfinished")}
          action={t("game.resume")}
          onAction={() => session.openDay(today - 1)}
        />
      )}
    </div>
  );
}
