// Finds the words in a plain list or a spreadsheet's export: the delimiter, the column, and where the data start.
import { InputError } from "@/catalog/input-error";
import { eachRow, type Row } from "./rows";
import type { Tally } from "./tally";

/** `column` is a heading or a number from 1; `skip` is the number of non-blank lines above the first word. */
export type TableOptions = { column?: string; skip?: string };

/** As many as fit a heap of 1 GB. */
export const MOST_ENTRIES = 3_000_000;

const SAMPLE_CHARACTERS = 100_000;
const MOST_HEADINGS = 5;
const HEADING = /^(words?|goals?|guess(es)?|answers?|terms?|lemmas?|spellings?|vocabulary|word ?list)$/i;
/** Headings that are as likely to be the first word of a list. */
const EVERYDAY_HEADING = /^(goal|guess|answer|term|spelling|vocabulary)$/i;
const NO_NUMBER = /^(nan|na|null|none|inf|infinity)$/i;
const NUMBER = /^[\d\s.,%+-]*\d[\d\s.,%+eE-]*$/;

export function isWordLike(cell: string | undefined): cell is string {
  return cell !== undefined && cell.length <= 100 && /^\p{Cf}*\p{L}[\p{L}\p{M}\p{Cf}]*$/u.test(cell);
}

function sampleRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  eachRow(text.slice(0, SAMPLE_CHARACTERS), delimiter, (row) => rows.push(row));
  return rows;
}

/** The one that leaves a word in the most rows. A space counts only between a word and a number. */
function delimiterOf(text: string): string {
  const yields = (delimiter: string): number =>
    sampleRows(text, delimiter).filter(
      (row) =>
        row.some(isWordLike) && (delimiter !== " " || row.filter((cell) => !NUMBER.test(cell)).length === 1),
    ).length;
  const ranked = ["\t", ",", ";", "|", " "].map((delimiter) => ({ delimiter, rows: yields(delimiter) }));
  return ranked.sort((a, b) => b.rows - a.rows)[0]?.delimiter ?? "\t";
}

function chooseColumn(file: string, rows: readonly Row[], asked: string | undefined): number {
  const headed = (isHeading: (cell: string) => boolean): number =>
    rows
      .slice(0, 10)
      .map((row) => row.findIndex(isHeading))
      .find((index) => index >= 0) ?? -1;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  if (asked !== undefined) {
    const column = /^\d+$/.test(asked)
      ? Number(asked) - 1
      : headed((cell) => cell.toLowerCase() === asked.toLowerCase());
    if (column < 0 || column >= width) throw new InputError(`${file}: there is no column "${asked}".`);
    return column;
  }
  const counts = Array.from(
    { length: Math.min(width, 100) },
    (_, column) => new Set(rows.map((row) => row[column]).filter(isWordLike)).size,
  );
  const most = Math.max(...counts);
  const rivals = counts.flatMap((count, column) => (count > most / 2 ? column : []));
  const named = headed((cell) => HEADING.test(cell));
  if (rivals.length < 2) return rivals[0] ?? 0;
  if (rivals.includes(named)) return named;
  throw new InputError(
    `${file}: columns ${rivals.map((column) => column + 1).join(" and ")} all hold words. Choose one, as in --column ${(rivals[0] ?? 0) + 1}.`,
  );
}

/** How many rows are a title or a header: those above the first that looks like the body of the table. */
function rowsAbove(rows: readonly Row[], column: number, asked: string | undefined): number {
  const body = rows.slice(Math.min(10, Math.floor(rows.length / 2)));
  const mostly = (test: (row: Row) => boolean): boolean =>
    body.length > 1 && body.filter(test).length > 0.9 * body.length;
  const counts = (body[0] ?? []).flatMap((_, index) =>
    mostly((row) => NUMBER.test(row[index] ?? "")) ? index : [],
  );
  const isLower = (row: Row): boolean => !/\p{Lu}/u.test(row[column] ?? "");
  const bodyIsLower = mostly(isLower);
  const top = rows.slice(0, rows.length - body.length);
  const shapeOf = (cell = ""): string => cell.replace(/\p{Lu}+/gu, "A").replace(/[^A]+/g, "a");
  const lengths = new Set(body.map((row) => row[column]?.normalize("NFC").length));
  /** Alone in its row, and like the words below in case and, if they all have one, in length. */
  const isHeading = (row: Row): boolean => {
    const cell = row[column] ?? "";
    const blendsIn =
      row.filter(Boolean).length === 1 &&
      body.some((below) => shapeOf(below[column]) === shapeOf(cell)) &&
      (lengths.size > 1 || lengths.has(cell.length));
    return HEADING.test(cell) && !(EVERYDAY_HEADING.test(cell) && blendsIn);
  };
  const isHeader = (row: Row, index: number): boolean => {
    const cell = row[column] ?? "";
    if (
      counts.some(
        (count) => /^\p{L}[\p{L}\p{M} ()_.%-]*$/u.test(row[count] ?? "") && !NO_NUMBER.test(row[count] ?? ""),
      )
    )
      return true;
    const isFirstWord = !top
      .slice(0, index)
      .some((above) => isWordLike(above[column]) && !isHeading(above) && (isLower(above) || !bodyIsLower));
    return (
      isFirstWord &&
      (isHeading(row) || cell.toLowerCase() === asked?.toLowerCase() || (bodyIsLower && !isLower(row)))
    );
  };
  // A word whose count is missing is no header: stop at the first full row.
  const firstFull =
    counts.length > 0
      ? top.findIndex(
          (row) => isWordLike(row[column]) && counts.some((count) => NUMBER.test(row[count] ?? "")),
        )
      : -1;
  return top.slice(0, firstFull < 0 ? undefined : firstFull).findLastIndex(isHeader) + 1;
}

/** A table's only row of words is likelier its header than a list. */
function loneHeader(file: string, rows: readonly Row[]): Row | undefined {
  const row = rows.at(-1);
  const isAlone = !rows.slice(0, -1).some((above) => above.some(isWordLike));
  if (!row?.some(isWordLike) || !isAlone || row.some((cell) => NUMBER.test(cell))) return undefined;
  const cells = row.filter(Boolean);
  const isTable = /\.[ct]sv$/i.test(file);
  const isHeader = isTable
    ? cells.length <= MOST_HEADINGS || cells.some((cell) => HEADING.test(cell))
    : HEADING.test(cells[0] ?? "") && cells.length <= MOST_HEADINGS;
  return isHeader ? cells : undefined;
}

export function readTable(
  file: string,
  text: string,
  { column: asked, skip }: TableOptions,
  tally: Tally,
): string[] {
  if (skip !== undefined && !/^\d+$/.test(skip))
    throw new InputError(`--skip must be a number of lines, not "${skip}".`);
  const delimiter = delimiterOf(text);
  const rows = sampleRows(text, delimiter);
  const header = skip === undefined ? loneHeader(file, rows) : undefined;
  if (header)
    throw new InputError(
      `${file}: there is only a header, "${header.filter(isWordLike).join(", ")}", and no word below it. If that is the list, add --skip 0.`,
    );
  // "cat, dog, fish" is a list too.
  const isRunOn =
    asked === undefined && rows.length <= 2 && (rows.at(-1)?.filter(isWordLike).length ?? 0) > 2;
  const column = isRunOn ? 0 : chooseColumn(file, rows, asked);
  let above = skip === undefined ? (isRunOn ? 0 : rowsAbove(rows, column, asked)) : Number(skip);

  const cells: string[] = [];
  let lastRow: Row = [];
  eachRow(text, delimiter, (row, runaway) => {
    if (runaway)
      throw new InputError(`${file}, line ${runaway}: a quotation mark is not closed. Close or remove it.`);
    lastRow = row;
    if (above-- > 0) tally.drop("a title or header (--skip 0 keeps it)", row.join(" "));
    else for (const cell of isRunOn ? row.filter(Boolean) : [row[column] || row.join(" ")]) cells.push(cell);
    if (cells.length > MOST_ENTRIES) throw new InputError(`${file}: the file has over 3 million entries.`);
  });
  const isTotal =
    /^(Total|TOTAL|Sum|SUM)$/.test(lastRow[column] ?? "") && lastRow.some((cell) => NUMBER.test(cell));
  if (isTotal) tally.drop("a row of totals", cells.pop() ?? "");
  return cells;
}
