import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { rateHistory, type RatingProgress } from "@/browser/coach/rate-history";
import type { Site } from "@/browser/site/site";
import type { Results } from "@/browser/store/results";
import { meanOf, MEASURES, pointsOf } from "@/lib/history/progress";
import { formatFigure, formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { ProgressChart, SeriesKey } from "./progress-chart";

/** `language` is that of the games, which need not be the page's. */
type Props = { language: Site; results: Results };

/** Skill and luck: their means, and how they went over time. */
export function ProgressCard({ language, results: { played } }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [progress, setProgress] = useState<RatingProgress>();
  const [retries, setRetries] = useState(0);

  useEffect(() => {
    let isWanted = true;
    const records = played
      .filter(({ record, result }) => result?.mode === "daily" && record.moves.length > 0)
      .map(({ record }) => record);
    async function follow(): Promise<void> {
      for await (const next of rateHistory(language, records)) {
        if (!isWanted) return;
        setProgress(next);
      }
    }
    void follow();
    return () => void (isWanted = false);
  }, [language, played, retries]);

  const { days = [], rated = 0, failed } = progress ?? {};

  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("progress.title")}</h2>
      <dl className="flex flex-wrap justify-evenly gap-2 text-center">
        {MEASURES.map((measure) => (
          <div key={measure} className="flex flex-col-reverse justify-end">
            <dt className="text-muted text-xs">
              <SeriesKey measure={measure} /> {t(`coach.${measure}`)}
            </dt>
            <dd data-mean={measure} className="text-xl font-bold tabular-nums">
              {formatFigure(meanOf(days, measure), ui)}
            </dd>
          </div>
        ))}
      </dl>
      {progress && days.length === 0 && (
        <p className="text-muted text-center text-sm">{t("progress.empty")}</p>
      )}
      {days.length > 0 && <ProgressChart {...pointsOf(days)} />}
      {rated < days.length && (
        <p className="text-muted text-sm tabular-nums">
          {t("progress.rated", {
            done: formatNumber(rated, ui),
            total: formatNumber(days.length, ui),
          })}
        </p>
      )}
      {failed && (
        <p role="alert" className="text-sm">
          {t("site.loadFailed")}{" "}
          <button className="link min-h-6" onClick={() => setRetries(retries + 1)}>
            {t("site.retry")}
          </button>
        </p>
      )}
    </section>
  );
}
