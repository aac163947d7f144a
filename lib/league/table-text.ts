// The standings as chat text and as the rows of a spreadsheet.
import { formatNumber } from "../language/localize";
import type { TableRows } from "../text/spreadsheet-csv";
import { isolated } from "../text/isolated";
import { COLUMNS, type LeagueColumn, type LeagueStanding } from "./table";

export type Labels = Record<LeagueColumn | "player" | "easy", string>;

export function figureFormat(locale: string): (standing: LeagueStanding, column: LeagueColumn) => string {
  const mean = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return (standing, column) => {
    const value = standing[column];
    return value === undefined ? "–" : formatNumber(value, locale, column === "average" ? mean : {});
  };
}

/** One line for each player, since chats do not align columns. A bidi isolate keeps a name from reordering its line. */
export function makeTableText(
  table: readonly LeagueStanding[],
  title: string,
  labels: Labels,
  locale: string,
): string {
  const figure = figureFormat(locale);
  const lines = table.map((standing) => {
    const figures = COLUMNS.map((column) => `${labels[column]} ${figure(standing, column)}`);
    if (standing.easy) figures.push(`${labels.easy} ${formatNumber(standing.easy, locale)}`);
    return `${standing.rank}. ${isolated(standing.player)}: ${figures.join(" · ")}`;
  });
  return [title, "", ...lines].join("\n");
}

export function makeTableRows(table: readonly LeagueStanding[], labels: Labels): TableRows {
  const columns = table.some(({ easy }) => easy) ? [...COLUMNS, "easy" as const] : COLUMNS;
  const heading = [labels.player, ...columns.map((column) => labels[column])];
  const rows = table.map((standing) => [
    standing.player,
    ...columns.map((column) => {
      const value = standing[column];
      return value === undefined ? "" : Number(value.toFixed(2));
    }),
  ]);
  return [heading, ...rows];
}
