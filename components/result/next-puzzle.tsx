import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { Countdown } from "../today/countdown";
import { useNow } from "../ui/use-now";

/** The countdown after today's puzzle, or a link to today's after an earlier one. */
export function NextPuzzle({ number, onPlayToday }: { number: number; onPlayToday: () => void }): ReactNode {
  const { t } = useTranslation();
  const now = useNow();
  if (number !== puzzleNumber(now)) {
    return (
      <button className="button" onClick={onPlayToday}>
        {t("game.playToday")}
      </button>
    );
  }
  return (
    <p className="text-muted text-center text-sm">
      <Countdown now={now} />
    </p>
  );
}
