import { PartyPopper } from "lucide-react";
import type { ReactNode, RefCallback } from "react";
import { useTranslation } from "react-i18next";
import { useDay } from "../site/use-day";

/** Shows once all the games of a day are finished, won or lost. */
export function DayDone({ day, ref }: { day: number; ref?: RefCallback<HTMLElement> }): ReactNode {
  const { t } = useTranslation();
  if (!useDay(day).every(({ result }) => result)) return null;
  return (
    <p
      ref={ref}
      data-day-done={day}
      className="bg-lit relative flex items-center justify-center gap-2 rounded-xl px-3 py-2 leading-tight font-semibold"
    >
      <PartyPopper size={20} className="shrink-0" />
      <span className="min-w-0">{t("today.done")}</span>
    </p>
  );
}
