import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import type { Statistics } from "@/lib/history/statistics";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { formatAverage } from "./average";
import { TriesChart } from "./tries-chart";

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
  const { ui, settings } = useSite();
  const { played, won, streak, best, distribution, average } = statistics;
  const figures = {
    played: formatNumber(played, ui),
    won: formatNumber(played && won / played, ui, { style: "percent" }),
    streak: formatNumber(streak, ui),
    best: formatNumber(best, ui),
  };
  const { fewestTries, boardCount } = DEFINITIONS[game];
  const fewest = fewestTries(boardCount.daily);
  const allowed = DEFINITIONS[game].tries(settings.tries, boardCount.daily, {});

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
            {formatAverage(average, ui) ?? "–"}
          </dd>
        </div>
      </dl>
      {children}
      <TriesChart wins={distribution} fewest={fewest} most={allowed} highlight={highlight} />
    </div>
  );
}
