import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MEASURES, type Measure, type Point } from "@/lib/history/progress";
import { formatDate, formatDateRange, formatFigure, formatNumber } from "@/lib/language/localize";
import { startOfDay } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";

const LEVELS = [100, 50, 0];

/** Filled dots on a line, and rings on dashes, so that color is not all that tells them apart. */
const LOOKS: Record<Measure, string> = {
  skill: "stroke-bull fill-bull stroke-2",
  luck: "stroke-cow fill-card stroke-2 [&_line]:[stroke-dasharray:3_4]",
};

type Spot = { x: string; y: string };

function Series({ measure, spots }: { measure: Measure; spots: readonly Spot[] }): ReactNode {
  return (
    <g data-series={measure} className={LOOKS[measure]}>
      {spots.slice(1).map(({ x, y }, index) => (
        <line key={x} x1={spots[index]?.x} y1={spots[index]?.y} x2={x} y2={y} />
      ))}
      {spots.map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={3} />
      ))}
    </g>
  );
}

export function SeriesKey({ measure }: { measure: Measure }): ReactNode {
  return (
    <svg aria-hidden className={`inline size-[10px] ${LOOKS[measure]}`}>
      <circle cx="50%" cy="50%" r={3.5} />
    </svg>
  );
}

function spotsOf(points: readonly Point[], measure: Measure): Spot[] {
  return points.flatMap(({ [measure]: score }, index) => {
    const along = points.length > 1 ? index / (points.length - 1) : 0.5;
    return score === undefined ? [] : { x: `${2 + 96 * along}%`, y: `${100 - score}%` };
  });
}

/** Time runs in the direction of the text. The table has the same numbers. */
export function ProgressChart({ points, size }: { points: readonly Point[]; size: number }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const ends = new Set([points[0]?.first ?? 1, points.at(-1)?.last ?? 1]);
  return (
    <>
      <div className="text-muted mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-2 text-xs tabular-nums">
        <div aria-hidden className="flex flex-col justify-between text-end leading-0">
          {LEVELS.map((level) => (
            <span key={level}>{formatNumber(level, ui)}</span>
          ))}
        </div>
        <svg
          role="img"
          aria-label={t("progress.title")}
          className="h-32 w-full overflow-visible lg:h-44 rtl:-scale-x-100"
        >
          {LEVELS.map((level) => (
            <line key={level} x2="100%" y1={`${level}%`} y2={`${level}%`} className="stroke-line" />
          ))}
          {MEASURES.map((measure) => (
            <Series key={measure} measure={measure} spots={spotsOf(points, measure)} />
          ))}
        </svg>
        <div className="col-start-2 flex justify-between gap-4 *:only:mx-auto">
          {[...ends].map((number) => (
            <span key={number}>{formatDate(startOfDay(number), ui, "short")}</span>
          ))}
        </div>
      </div>
      <details className="text-sm">
        <summary className="text-muted py-1">{t("progress.table")}</summary>
        <p className="text-muted my-2">{t("coach.explain")}</p>
        <table className="w-full text-center tabular-nums">
          <thead>
            <tr className="wrap-anywhere">
              <th className="text-start">{t("league.period")}</th>
              {MEASURES.map((measure) => (
                <th key={measure}>{t(`coach.${measure}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...points].reverse().map((point) => (
              <tr key={point.first} className="border-line border-t">
                <th scope="row" className="py-1 text-start font-normal">
                  {formatDateRange(startOfDay(point.first), startOfDay(point.last), ui)}
                </th>
                {MEASURES.map((measure) => (
                  <td key={measure}>{formatFigure(point[measure], ui)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      {size > 1 && (
        <p className="text-muted -mt-2 text-xs">
          {t("progress.smoothed", { number: formatNumber(size, ui) })}
        </p>
      )}
    </>
  );
}
