import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { millisecondsToNextPuzzle } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";

export function Countdown({ now }: { now: Date }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const seconds = Math.ceil(millisecondsToNextPuzzle(now) / 1000);
  const time = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => formatNumber(part, ui, { minimumIntegerDigits: 2 }))
    .join(":");
  return (
    <span role="timer" className="inline-block tabular-nums">
      {t("result.next", { time })}
    </span>
  );
}
