import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Results } from "@/browser/store/results";
import { dailyStatistics, type Result } from "@/lib/history/statistics";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";

function streakBefore({ number = 0 }: Result, { played, importedTotals }: Results): number {
  const earlier = played.flatMap(({ result }) => (result && (result.number ?? 0) < number ? result : []));
  return dailyStatistics(earlier, number, importedTotals).streak;
}

/** The wins in a row that a daily game has kept up, or ended. It reserves its space while the history is being read. */
export function StreakLine({ result, results }: { result: Result; results?: Results }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const streak = results ? (result.won ? results.statistics.streak : streakBefore(result, results)) : 0;
  return (
    <p className="text-muted -mt-2.5 min-h-5 text-center text-sm">
      {streak > 0 && t(result.won ? "result.wins" : "result.winsEnded", { number: formatNumber(streak, ui) })}
    </p>
  );
}
