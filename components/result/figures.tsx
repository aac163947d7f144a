import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import type { Statistics } from "@/lib/history/statistics";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { formatAverage } from "./average";

type Props = {
  statistics: Statistics;
  /** Reserves the space while the history is being read. */
  pending: boolean;
  game: GameId;
  /** The tries of the game just won. */
  highlight?: number;
  children?: ReactNode;
};

/** Played, won, streak, best and the average tries of a win, over the distribution of wins. */
export function Figures({ statistics, pending, game, highlight, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, settings } = useSite();
  const { played, won, streak, best, distribution, average } = statistics;
  const figures = {
    played: formatNumber(played, locale),
    won: formatNumber(played && won / played, locale, { style: "percent" }),
    streak: formatNumber(streak, locale),
    best: formatNumber(best, locale),
  };
  const most = Math.max(1, ...distribution);
  const { fewestTries, boardCount } = DEFINITIONS[game];
  const fewest = fewestTries(boardCount.daily);
  const allowed = DEFINITIONS[game].tries(settings.tries, boardCount.daily, {});
  const columns = Math.max(allowed, distribution.length - 1) - fewest + 1;

  return (
    <div aria-busy={pending} className="card flex flex-col gap-3 py-3 aria-busy:*:invisible">
      <dl className="flex flex-wrap justify-around gap-2 text-center">
        {(["played", "won", "streak", "best"] as const).map((name) => (
          <div key={name} className="flex flex-col-reverse justify-end">
            <dt className="text-muted text-xs">{t(`stats.${name}`)}</dt>
            <dd data-figure={pending ? undefined : name} className="text-xl font-bold tabular-nums">
              {figures[name]}
            </dd>
          </div>
        ))}
        <div className="flex flex-col-reverse justify-end">
          <dt className="text-muted text-xs">{t("stats.average")}</dt>
          <dd data-average className="text-xl font-bold tabular-nums">
            {formatAverage(average, locale) ?? "–"}
          </dd>
        </div>
      </dl>
      {children}
      <ol
        aria-label={t("stats.distribution")}
        className="text-muted flex h-[5.5rem] items-end gap-[4px] text-center text-[min(0.75rem,4vw)] whitespace-nowrap"
      >
        {Array.from({ length: columns }, (_, index) => {
          const tries = fewest + index;
          const wins = distribution[tries] ?? 0;
          return (
            <li key={tries} className="min-w-0 flex-1">
              <span className="sr-only">{`${t("result.won", { count: tries })}: ${wins}`}</span>
              <div aria-hidden>
                {wins > 0 && formatNumber(wins, locale)}
                <div
                  className={`mb-1 rounded-t-md rounded-b-xs ${tries === highlight ? "bg-bull" : "bg-muted/45"}`}
                  style={{ height: `${0.2 + (2.8 * wins) / most}rem` }}
                />
                {formatNumber(tries, locale)}
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
