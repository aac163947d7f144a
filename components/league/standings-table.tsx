import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { COLUMNS, type LeagueStanding } from "@/lib/league/table";
import { figureFormat, type Labels } from "@/lib/league/table-text";
import { useSite } from "../site/site";

const PAGE = 100;

type Props = { table: readonly LeagueStanding[]; title: string; labels: Labels };

/** On a phone a name has a line of its own above its figures, which leaves room for long names and labels. */
const GRID = "grid-cols-[repeat(5,auto)] min-[30rem]:grid-cols-[minmax(8rem,1fr)_repeat(5,auto)]";
const ROW = "col-span-full grid grid-cols-subgrid";

/** Marks a player who has easy wins among their results. */
export function EasyWins({ count }: { count?: number }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  if (!count) return null;
  return (
    <span data-easy={count} className="text-muted block text-xs font-normal">
      {t("league.easyWins", { number: formatNumber(count, ui) })}
    </span>
  );
}

export function StandingsTable({ table, title, labels }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [shown, setShown] = useState(PAGE);
  const figure = figureFormat(ui);
  return (
    <>
      {/* Some browsers drop a table's roles along with its display. */}
      <table
        role="table"
        aria-label={title}
        className={`card grid ${GRID} gap-x-1.5 px-3 py-0 text-center tabular-nums min-[30rem]:gap-x-3`}
      >
        <thead role="rowgroup" className={`${ROW} text-muted text-xs leading-tight`}>
          <tr role="row" className={`${ROW} items-end py-2`}>
            <th role="columnheader" className="text-start font-medium max-[30rem]:sr-only">
              {labels.player}
            </th>
            {COLUMNS.map((column) => (
              <th key={column} role="columnheader" className="font-medium wrap-anywhere hyphens-auto">
                {labels[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody role="rowgroup" className={ROW}>
          {table.slice(0, shown).map((standing) => (
            <tr
              key={standing.player}
              data-player={standing.player}
              data-played={standing.played}
              role="row"
              className={`${ROW} border-line items-center gap-y-1 border-t py-2`}
            >
              <th
                role="rowheader"
                className="flex items-center gap-2 text-start contain-inline-size max-[30rem]:col-span-full"
              >
                <span
                  className={`grid h-6 min-w-6 shrink-0 place-items-center rounded-full px-1 text-xs ${standing.rank === 1 && standing.played > 0 ? "bg-bull text-card" : "bg-key"}`}
                >
                  {formatNumber(standing.rank, ui)}
                </span>
                <span className="overflow-hidden font-semibold wrap-anywhere">
                  <bdi>{standing.player}</bdi>
                  <EasyWins count={standing.easy} />
                </span>
              </th>
              {COLUMNS.map((column) => (
                <td key={column} role="cell" className="last:font-bold">
                  {figure(standing, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {table.length > shown && (
        <button className="button" onClick={() => setShown(shown + PAGE)}>
          {t("stats.more")}
        </button>
      )}
    </>
  );
}
