// Which column holds the words, and which their meanings.
import { glossOf, isNumber, isSingleTerm, isTerm, wordAt } from "./cells";
import { headsMeanings, headsWords, isHeaderRow } from "./headings";
import type { ColumnSample, Origin, ReadProblem } from "./types";
import type { TableRow, Rows } from "./rows";

const MOST_COLUMNS = 100;
const HEADER_ROWS = 10;

function columnsOf(rows: readonly TableRow[]): number[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  return [...Array(Math.min(width, MOST_COLUMNS)).keys()];
}

const cellsIn = (rows: readonly TableRow[], column: number): string[] =>
  rows.flatMap(({ cells }) => cells[column] || []);

function headed(rows: readonly TableRow[], isHeading: (cell: string) => boolean): number | undefined {
  return rows
    .slice(0, HEADER_ROWS)
    .map(({ cells }) => cells.findIndex(isHeading))
    .find((index) => index >= 0);
}

export function sampleOf(rows: readonly TableRow[], column: number): ColumnSample {
  return { column: column + 1, samples: cellsIn(rows, column).slice(0, 3) };
}

export function askedColumn(rows: readonly TableRow[], asked: string): number | ReadProblem {
  const column = /^\d+$/.test(asked)
    ? Number(asked) - 1
    : headed(rows, (cell) => cell.toLowerCase() === asked.normalize("NFC").toLowerCase());
  const exists = column !== undefined && column >= 0 && rows.some(({ cells }) => column < cells.length);
  return exists ? column : { kind: "no-such-column", column: asked };
}

/** Whether the rows are an inline list such as `cat, dog, bird`, and not a table. */
export function isInlineList({ sample, delimiter = "\t" }: Rows, origin: Origin): boolean {
  const rows = sample.map(({ cells }) => cells.filter(Boolean).map((cell) => glossOf(cell).word));
  const lists = rows.filter((cells) => cells.some(isTerm));
  const cells = lists.flat();
  const widths = lists.map((row) => row.length);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  const first = lists.find((row) => row.length > 1) ?? [];
  const isRagged = new Set(widths).size > 1;
  const hasHeader =
    first !== rows.at(-1) &&
    isHeaderRow(first) &&
    (origin === "table" || !isRagged || first.length === widest);
  if (widest < 2 || hasHeader) return false;
  if (lists.length === 1) return cells.filter(isTerm).length > 2 || cells.filter(isSingleTerm).length > 1;
  if (new Set(cells.filter(isSingleTerm)).size < 0.75 * cells.length) return false;
  if (lists.length === 2 && widest > 2) return true;
  if (origin === "table" || delimiter === "\t") return false;
  // Rows of one width may as well be a word and its translations, but a pasted table would have tabs.
  return widest > 2
    ? isRagged || origin === "pasted"
    : widths.filter((width) => width === 2).length <= lists.length / 2;
}

export function wordColumn(rows: readonly TableRow[]): number | ReadProblem {
  const terms = columnsOf(rows).map((column) =>
    [...new Set(rows.map(({ cells }) => wordAt(cells, column)))].filter(isTerm),
  );
  const singles = terms.map((column) => column.filter(isSingleTerm).length);
  const most = Math.max(...singles);
  const best = singles.indexOf(most);
  const header = rows.slice(0, HEADER_ROWS).find(({ cells }) => isHeaderRow(cells))?.cells ?? [];
  if (header.some(headsWords) && header.some(headsMeanings)) return header.findIndex(headsWords);
  // Phrases before the words may be the list, as `ice cream` is before `dessert`. After them they are meanings.
  const isRival = (column: number): boolean =>
    (singles[column] ?? 0) > most / 2 ||
    (column < best && (terms[column] ?? []).filter((term) => term.split(" ").length < 3).length > most / 2);
  const rivals = columnsOf(rows).filter((column) => isRival(column) && !headsMeanings(header[column] ?? ""));
  if (rivals.length < 2)
    return (
      rivals[0] ??
      Math.max(
        0,
        terms.findIndex((column) => column.length > 0),
      )
    );
  const named = headed(rows, headsWords);
  if (named !== undefined && rivals.includes(named)) return named;
  return { kind: "columns", choices: rivals.map((column) => sampleOf(rows, column)) };
}

/** The other columns that hold text, those after the words first. */
export function textColumns(body: readonly TableRow[], words: number): number[] {
  const columns = columnsOf(body).filter((column) => {
    const cells = cellsIn(body, column);
    return (
      column !== words &&
      cells.filter((cell) => /\p{L}/u.test(cell) && !isNumber(cell)).length > cells.length / 2
    );
  });
  return [...columns.filter((column) => column > words), ...columns.filter((column) => column < words)];
}

export function meaningColumn(
  above: readonly TableRow[],
  body: readonly TableRow[],
  words: number,
  takesAny: boolean,
): number | undefined {
  const named = headed(above.slice(-1), headsMeanings);
  if (named !== undefined && named !== words) return named;
  // A column that repeats itself holds classes or topics.
  const varied = textColumns(body, words).filter((column) => {
    const cells = cellsIn(body, column);
    return new Set(cells).size > 0.7 * cells.length;
  });
  const phrases = varied.find((column) => {
    const cells = cellsIn(body, column);
    return cells.filter((cell) => cell.includes(" ")).length >= cells.length / 2;
  });
  return phrases ?? (takesAny ? varied[0] : undefined);
}
