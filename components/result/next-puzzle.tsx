import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { millisecondsToNextPuzzle, puzzleNumber } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";
import { useNow } from "../ui/use-now";

/** The countdown after today's puzzle, or the way to today's after an earlier one. */
export function NextPuzzle({ number, onPlayToday }: { number: number; onPlayToday: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const now = useNow();
  if (number !== puzzleNumber(now)) {
    return (
      <button className="button" onClick={onPlayToday}>
        {t("game.playToday")}
      </button>
    );
  }
  const seconds = Math.ceil(millisecondsToNextPuzzle(now) / 1000);
  const time = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => part.toLocaleString(locale, { minimumIntegerDigits: 2 }))
    .join(":");
  return (
    <p role="timer" className="text-muted text-center text-sm tabular-nums">
      {t("result.next", { time })}
    </p>
  );
}
