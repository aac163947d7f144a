import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RaceView } from "@/lib/race/view";
import { standings } from "@/lib/race/standings";
import { ProgressPips } from "./progress-pips";
import { useWording } from "./use-wording";

/** The standings. In the lobby it has only the names. */
export function RaceTable({ race }: { race: RaceView }): ReactNode {
  const { t } = useTranslation();
  const { nameOf, figure, clock } = useWording();
  const { board, rows, seat } = race;
  const countsTries = board && race.tieBreak === "tries";
  const title = t("race.racers", { number: figure(rows.length) });
  return (
    <div className="card px-3 py-0">
      <table aria-label={title} className="w-full text-center tabular-nums">
        <thead className="text-muted text-xs">
          <tr className="*:py-2 *:font-medium">
            <th className="w-full text-start">{title}</th>
            {board && <th className="px-2 break-keep">{t("stats.won")}</th>}
            {countsTries && <th className="px-1 break-keep">{t("race.tries")}</th>}
            {board && <th className="ps-2 break-keep">{t("race.time")}</th>}
          </tr>
        </thead>
        <tbody>
          {standings(race).map((row, index) => {
            const { presence, tally, rank } = row;
            const remark = row.seat === seat ? t("race.you") : presence !== "here" && t(`race.${presence}`);
            return (
              <tr
                key={row.seat}
                data-player={nameOf(row)}
                data-played={tally.played}
                className="border-line border-t"
              >
                <th scope="row" className="py-2 text-start font-normal">
                  <span className="flex items-center gap-2">
                    <span
                      className={`grid h-6 min-w-6 shrink-0 place-items-center rounded-full px-1 text-xs font-bold ${rank === 1 && tally.won > 0 ? "bg-bull text-card" : "bg-key"}`}
                    >
                      {board ? (tally.won > 0 ? figure(rank) : "–") : figure(index + 1)}
                    </span>
                    <span className="flex min-w-0 flex-1 flex-wrap items-center justify-end gap-x-2">
                      <bdi className="overflow-hidden font-semibold wrap-anywhere">{nameOf(row)}</bdi>
                      <span className="text-muted me-auto text-xs">{remark}</span>
                      {board && <ProgressPips progress={row.progress} length={board.length} />}
                    </span>
                  </span>
                </th>
                {board && <td className="font-bold">{figure(tally.won)}</td>}
                {countsTries && <td className="text-sm">{tally.won > 0 ? figure(tally.tries) : "–"}</td>}
                {board && (
                  <td className="ps-2 text-sm">
                    {tally.won > 0 ? clock(Math.round(tally.time / 1000)) : "–"}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
