import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { streakOf } from "@/lib/history/streak";
import { countedDays } from "@/lib/history/tally";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { useTally } from "./use-tally";
import { Week } from "./week";

/** The overall streak, its rest days and the week. It reserves its space while the history is being read. */
export function StreakCard({ today }: { today: number }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const { value: tally, failed } = useTally();
  const counted = useMemo(() => (tally ? countedDays(tally) : new Set<number>()), [tally]);
  const { length, restDays, rested } = useMemo(() => streakOf(counted, today), [counted, today]);
  if (failed) return <p className="card">{t("stats.failed")}</p>;
  const [before, after] = t("streak.days", { count: length, number: "\0" }).split("\0");
  return (
    <section
      aria-label={t("streak.title")}
      aria-busy={!tally}
      className="bg-meadow flex flex-col gap-2.5 rounded-2xl p-3 aria-busy:*:invisible forced-colors:border"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="min-w-0 text-xl font-bold">
          {before}
          <span data-figure={tally && "days"}>{formatNumber(length, ui)}</span>
          {after}
        </h2>
        {restDays > 0 && (
          <p data-rest-days={restDays} className="text-sm">
            {t("streak.saved", { count: restDays })}
          </p>
        )}
      </div>
      <Week today={today} counted={counted} rested={rested} />
      <p className="visible! text-xs">{t("streak.rule")}</p>
    </section>
  );
}
