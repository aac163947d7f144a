import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { Results } from "@/browser/store/results";
import { inDigits } from "@/lib/language/formats";
import { useSite } from "../site/site";
import { DAY_LOOKS, Month, monthOf, stateOf } from "./month";
import { keepInPlace, place } from "./place";

type Props = { results: Results; gamePath: string; monthsShown: number };

/** Every puzzle since the first, some months at a time, the latest on top. */
export function Calendar({ results: { played, today }, gamePath, monthsShown }: Props): ReactNode {
  const { t } = useTranslation();
  const { digits } = useSite();
  const pagesBack = useStore(place, (state) => state.pagesBack);
  const states = useMemo(
    () => new Map(played.map((game) => [game.record.number ?? 0, stateOf(game)])),
    [played],
  );
  const latest = monthOf(today) - pagesBack * monthsShown;
  const months = Array.from({ length: Math.min(monthsShown, latest + 1) }, (_, back) => latest - back);
  const hasEarlier = latest >= monthsShown;

  return (
    <div ref={keepInPlace} className="card flex flex-col gap-4">
      <ul className="text-muted flex flex-wrap gap-x-3 gap-y-1 text-xs">
        {(["won", "late", "lost", "playing", "unplayed"] as const).map((state) => (
          <li key={state} className="flex items-center gap-1">
            <span
              aria-hidden
              className={`grid size-[1.5em] shrink-0 place-content-center rounded-md border ${DAY_LOOKS[state]}`}
            >
              {inDigits(8, digits)}
            </span>{" "}
            {t(`archive.${state}`)}
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,17rem),1fr))] gap-x-8 gap-y-5 *:mx-auto *:w-full *:max-w-md">
        {months.map((month) => (
          <Month key={month} month={month} today={today} states={states} gamePath={gamePath} />
        ))}
      </div>
      {(hasEarlier || pagesBack > 0) && (
        <div className="mt-auto flex flex-wrap gap-2 *:flex-1">
          <button
            className="button"
            aria-disabled={!hasEarlier}
            onClick={() => hasEarlier && place.setState({ pagesBack: pagesBack + 1 })}
          >
            {t("archive.previous")}
          </button>
          <button
            className="button"
            aria-disabled={pagesBack === 0}
            onClick={() => place.setState({ pagesBack: Math.max(0, pagesBack - 1) })}
          >
            {t("archive.next")}
          </button>
        </div>
      )}
    </div>
  );
}
