// Splits a text by one separator into rows.
import Papa from "papaparse";
import { hasMarker, tidy, withoutMarker } from "./cells";
import { COLON, DASH, splitOnce } from "./gloss";
import type { Row, Separator } from "./types";

export const COMMAS: readonly Separator[] = [",", "，", "、", "،"];
/** People do not quote a clue for these, so one clue may fill several cells. */
export const PUNCTUATION: readonly Separator[] = [...COMMAS, ";", " "];

export const NEXT_NUMBER = /(?:[,;]\s?|\s)(?=\p{Nd}{1,4}[.)]\s*\p{L})/u;

/** How to split a line, and what to write between cells, for the separators that CSV does not have. */
const BY_LINE: Partial<Record<Separator, { split: (line: string) => string[]; glue: string }>> = {
  dash: { split: (line) => splitOnce(line, DASH), glue: " – " },
  colon: { split: (line) => splitOnce(line, COLON), glue: ": " },
  " ": { split: (line) => line.split(line.includes("\t") ? "\t" : " "), glue: "   " },
  numbers: { split: (line) => line.split(NEXT_NUMBER), glue: "\t" },
};

/** The library takes one kind of line end, and a file that was pasted together has several. */
export const withPlainLines = (text: string): string =>
  text.replace(/^\ufeff/, "").replace(/\r\n?|[\u2028\u2029\u0085\v\f]/g, "\n");

/** `1 cat` and `1-cat` are a list's numbers only if a 2 follows. */
export const withDots = (text: string): string =>
  /^1[ º°-].*\n+2[ º°-]/m.test(text.slice(0, 2000))
    ? text.replace(/^(\d+)[ º°-]+(?=\p{L})/gmu, "$1. ")
    : text;

/** Visits each row that has any text, until `visit` returns false. */
export function eachRow(typed: string, separator: Separator, visit: (row: Row) => boolean): void {
  const text = withDots(typed);
  let [start, line, goesOn] = [0, 1, true];
  function emit(fields: string[], source: string, hasOpenQuote?: boolean): void {
    const [cells, first] = [fields.map(tidy), tidy(source.slice(0, 100))];
    const lastLine = line + source.split("\n").length - 1;
    if (goesOn && (cells.some(Boolean) || /[\p{L}\p{N}]/u.test(source)))
      goesOn = visit({ fields, cells, line, lastLine, isItem: hasMarker(first), hasOpenQuote });
    line = lastLine + 1;
  }
  const { split } = BY_LINE[separator] ?? {};
  if (split) {
    for (const [source] of text.matchAll(/^.*$/gm)) {
      if (!goesOn) return;
      emit(split(withoutMarker(tidy(source))), source);
    }
    return;
  }
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    // The fast mode would hold every line at once.
    fastMode: false,
    step: ({ data, errors, meta }, parser) => {
      const source = text.slice(start, meta.cursor).replace(/\n$/, "");
      start = meta.cursor;
      if (errors.length === 0) emit(data, source);
      // Quotes that are not CSV's are text, as in: "Meow", it says.
      else
        for (const [index, one] of source.split("\n").entries())
          emit(one.split(separator), one, index === 0 && one !== source && one.split('"').length % 2 === 0);
      if (!goesOn) parser.abort();
    },
  });
}

export function firstRows(text: string, separator: Separator, most: number): Row[] {
  const rows: Row[] = [];
  eachRow(text, separator, (row) => rows.push(row) < most);
  return rows;
}

/** The line that splits into these cells. */
export function lineOf(cells: readonly string[], separator: Separator): string {
  const glue = BY_LINE[separator]?.glue;
  if (separator === "numbers")
    return cells.map((cell, index) => `${index + 1}. ${withoutMarker(cell)}`).join(glue);
  if (glue) return cells.join(glue);
  const needsQuotes = (cell: string): boolean => /^"|[\r\n]/.test(cell) || cell.includes(separator);
  return cells.map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator);
}
