import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";
import { useNow } from "../ui/use-now";
import { DayList } from "./day-list";

/** It floats in the margin that the game leaves: `--game` is the greatest width of `.game` in screen.css. */
export function DayPanel(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const today = puzzleNumber(useNow());
  if (today < 1) return null;
  return (
    <aside
      aria-label={t("today.title")}
      className="fixed start-4 top-16 max-h-[calc(100dvh-6rem)] w-[min(21rem,(100vw-var(--game))/2-1.5rem)] overflow-y-auto [--game:calc(32rem*var(--zoom))] [body:has(.boards-many)_&]:[--game:42rem]"
    >
      <a className="m-1 inline-block font-bold hover:underline" href={pathTo(locale, "today")}>
        {t("today.title")}
      </a>
      <DayList today={today} isBeside />
    </aside>
  );
}
