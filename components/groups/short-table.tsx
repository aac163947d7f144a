import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatList, formatNumber } from "@/lib/language/localize";
import { spanOf, type Period } from "@/lib/league/period";
import { daysFrom, readScores, type ScoreSheet } from "@/lib/league/sheet";
import { makeCombinedTable, winnersOf } from "@/lib/league/table";
import { isolated } from "@/lib/text/isolated";
import { EasyWins } from "../league/standings-table";
import { useSite } from "../site/site";

type Props = {
  sheets: readonly Pick<ScoreSheet, "player" | "game" | "days" | "easy">[];
  everybody: readonly string[];
  own?: string;
  period: Period;
  today: number;
};

/** The current period over all games, by days won, and last week's winner. */
export function ShortTable({ sheets, everybody, own, period, today }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const span = spanOf(period, today);
  const lastWeek = spanOf("week", today - 7);
  // This table has no streaks, so earlier days change nothing in it.
  const from = Math.min(span.first, lastWeek.first);
  const players = useMemo(
    () =>
      sheets.map((sheet) => ({
        ...sheet,
        scores: readScores({ ...sheet, days: daysFrom(sheet.days, from) }),
      })),
    [sheets, from],
  );
  const table = makeCombinedTable(players, span, today, everybody);
  const winners = winnersOf(makeCombinedTable(players, lastWeek, today));
  return (
    <>
      {winners.length > 0 && (
        <p data-winner className="text-sm wrap-anywhere">
          <span aria-hidden>👑</span> {t("group.lastWeek", { names: formatList(winners.map(isolated), ui) })}
        </p>
      )}
      <table aria-label={t(`league.${period}`)} className="w-full text-center tabular-nums">
        <thead className="text-muted text-xs leading-tight">
          <tr className="align-bottom *:pb-1.5 *:font-normal">
            <th className="text-start">{t("league.player")}</th>
            <th className="w-1/4 wrap-anywhere">{t("league.daysWon")}</th>
            <th className="w-1/4 wrap-anywhere">{t("stats.played")}</th>
          </tr>
        </thead>
        <tbody>
          {table.map(({ rank, player, played, daysWon, easy }) => (
            <tr
              key={player}
              data-player={player}
              data-played={played}
              className="border-line border-t *:py-2"
            >
              <th scope="row" className={`text-start ${player === own ? "font-bold" : "font-normal"}`}>
                <span className="flex items-baseline gap-2 contain-inline-size">
                  <span className="text-muted font-normal">{played > 0 ? formatNumber(rank, ui) : "–"}</span>
                  <span className="overflow-hidden wrap-anywhere">
                    <bdi>{player === own ? t("today.you") : player}</bdi>{" "}
                    {winners.includes(player) && <span aria-hidden>👑</span>}
                    <EasyWins count={easy} />
                  </span>
                </span>
              </th>
              <td className="font-semibold">{formatNumber(daysWon, ui)}</td>
              <td>{formatNumber(played, ui)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
