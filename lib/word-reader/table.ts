// Finds the words and their meanings in the rows of a list or a spreadsheet.
import { glossOf, isNumber, isSingleTerm, isTerm } from "./cells";
import { askedColumn, sampleOf, meaningColumn, isInlineList, textColumns, wordColumn } from "./columns";
import { loneHeader, rowsAbove } from "./header";
import { headsWords, soundsLikeTitle } from "./headings";
import {
  MOST_ENTRIES,
  type Origin,
  type ReadProblem,
  type ReadOptions,
  type ReadResult,
  type SkippedLine,
  type ParsedList,
} from "./types";
import type { TableRow, Rows } from "./rows";

const DATE = /^\d{4}-\d\d-\d\d$/;
const TOTAL = /^(Total|TOTAL|Sum|SUM)$/;

const textOf = ({ cells }: TableRow): string => cells.filter(Boolean).join(" ");

/** Calls `take` to add each row to `list`, and stops at an error or past the limit. */
function gather(
  rows: Rows,
  list: ParsedList,
  options: ReadOptions,
  take: (row: TableRow) => void,
): ReadResult {
  const most = options.mostEntries ?? MOST_ENTRIES;
  let problem: ReadProblem | undefined;
  rows.each((row) => {
    take(row);
    if (row.isRunaway) problem = { kind: "open-quote", line: row.line };
    else if (list.entries.length > most || list.entries.length + list.skipped.length > MOST_ENTRIES)
      problem = { kind: "too-many", most };
    return !problem;
  });
  return problem ? { problem } : list;
}

function addCell(list: ParsedList, cell: string, line: number, meaningBeside?: string): void {
  const { word, meaning: own } = glossOf(cell);
  const meaning = meaningBeside || own;
  if (isTerm(word)) list.entries.push(meaning ? { word, meaning, line } : { word, line });
  else list.skipped.push({ reason: DATE.test(cell) ? "date" : "not-a-word", text: cell, line });
}

function readEveryCell(rows: Rows, options: ReadOptions): ReadResult {
  const list: ParsedList = { entries: [], skipped: [], unusedColumns: [] };
  const [first = "", ...beside] = rows.sample[0]?.cells.filter(Boolean) ?? [];
  const hasTitle = beside.length === 0 && (first.includes(" ") || first.endsWith(":") || headsWords(first));
  let above = options.skip ?? Number(hasTitle);
  return gather(rows, list, options, (row) => {
    const { line } = row;
    if (above-- > 0) return void list.skipped.push({ reason: "title", text: textOf(row), line });
    const cells = row.cells.filter(Boolean);
    // As in a sentence: "Week 3: cat, dog, and bird."
    const [, label, rest] = /^([^:]*\p{L}[^:]*): ?(.+)$/u.exec(cells[0]?.slice(0, 200) ?? "") ?? [];
    if (label && rest && cells.length > 1 && !cells[1]?.includes(":")) {
      list.skipped.push({ reason: "title", text: label, line });
      cells[0] = rest;
    }
    if (cells.length > 1) cells.push((cells.pop() ?? "").replace(/^(and|&) |(?<=^[^.]*)\.$/g, ""));
    for (const cell of cells) addCell(list, cell, line);
  });
}

function readColumn(rows: Rows, column: number, origin: Origin, options: ReadOptions): ReadResult {
  const { sample, delimiter = "" } = rows;
  const { meanings } = options;
  const count = options.skip ?? rowsAbove(sample, column, origin, options.column);
  const [above, body] = [sample.slice(0, count), sample.slice(count)];
  const isAsked = meanings !== undefined && meanings !== "any" && meanings !== "none";
  const found = isAsked
    ? askedColumn(sample, meanings)
    : meaningColumn(above, body, column, meanings === "any");
  if (typeof found === "object") return { problem: found };
  const beside = meanings === "none" ? undefined : found;

  // People do not quote a meaning for its commas, so the last column takes in what follows it.
  const header = above.at(-1);
  const isLast = (last: number): boolean =>
    /[,;，、،]/.test(delimiter) &&
    (header && header.cells.length > 1 ? [header] : body).some(({ cells }) => cells.length === last + 1);
  const tail = beside !== undefined && beside > column && isLast(beside) ? beside : undefined;
  const joined = (cells: readonly string[]): string => cells.filter(Boolean).join(`${delimiter} `);
  const unused = textColumns(body, column).filter((other) => other !== beside && other < (tail ?? Infinity));
  const list: ParsedList = {
    entries: [],
    skipped: [],
    ...(beside !== undefined && { meaningColumn: beside + 1 }),
    unusedColumns: unused.map((other) => sampleOf(sample, other)),
  };

  let [index, lastRow] = [0, sample[0]];
  const result = gather(rows, list, options, (row) => {
    const { cells, line } = row;
    const skip = (reason: SkippedLine["reason"]): void =>
      void list.skipped.push({ reason, text: textOf(row), line });
    lastRow = row;
    const cell = cells[column];
    if (index++ < count)
      skip(index === count && cell && (isSingleTerm(cell) || cells[1]) ? "header" : "title");
    else if (header?.cells[1] && cell === header.cells[column] && textOf(row) === textOf(header))
      skip("header");
    else if (!cell) skip("not-a-word");
    else if (/[,;]/.test(delimiter) && column === 0 && beside === undefined && glossOf(cell).meaning)
      addCell(list, joined(cells), line);
    else addCell(list, cell, line, tail === undefined ? cells[beside ?? -1] : joined(cells.slice(tail)));
  });
  if (lastRow && TOTAL.test(lastRow.cells[column] ?? "") && lastRow.cells.some((cell) => isNumber(cell))) {
    list.entries.pop();
    list.skipped.push({ reason: "total", text: textOf(lastRow), line: lastRow.line });
  }
  if (meanings === "none") for (const entry of list.entries) delete entry.meaning;
  return result;
}

export function readTable(rows: Rows, origin: Origin, options: ReadOptions): ReadResult {
  const { sample, delimiter } = rows;
  const { column: asked, skip } = options;
  if (skip === undefined) {
    const isOneTitle = delimiter === " " && sample.length === 1 && sample.map(textOf).every(soundsLikeTitle);
    const headings = isOneTitle ? sample.map(textOf) : loneHeader(sample, origin);
    if (headings) return { problem: { kind: "only-header", headings } };
  }
  if (asked === "all" || (asked === undefined && isInlineList(rows, origin)))
    return readEveryCell(rows, options);
  const column = asked === undefined ? wordColumn(sample) : askedColumn(sample, asked);
  return typeof column === "number" ? readColumn(rows, column, origin, options) : { problem: column };
}
