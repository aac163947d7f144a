// Splits a text by one separator into rows, and guesses that separator.
import Papa from "papaparse";
import {
  COLON,
  DASH,
  hasMarker,
  isNumber,
  isTerm,
  listsForms,
  masked,
  splitOnce,
  tidy,
  withoutMarker,
} from "./cells";
import { isTitle } from "./headings";
import type { Row, Separator } from "./types";

export const COMMAS: readonly Separator[] = [",", "，", "、", "،"];
/** People do not quote a clue for these, so one clue may fill several cells. */
export const PUNCTUATION: readonly Separator[] = [...COMMAS, ";", " "];

const SAMPLE_CHARACTERS = 100_000;
const NEXT_NUMBER = /(?:[,;]\s?|\s)(?=\p{Nd}{1,4}[.)]\s*\p{L})/u;
const GAP = /\t| {3,}/;

/** How to split a line, and what to write between cells, for the separators that CSV does not have. */
const BY_LINE: Partial<Record<Separator, { split: (line: string) => string[]; glue: string }>> = {
  dash: { split: (line) => splitOnce(line, DASH), glue: " – " },
  colon: { split: (line) => splitOnce(line, COLON), glue: ": " },
  " ": { split: (line) => line.split(GAP.test(line) ? GAP : /\s/).filter(Boolean), glue: "   " },
  numbers: { split: (line) => line.split(NEXT_NUMBER), glue: "\t" },
};

/** The library takes one kind of line end, and a file that was pasted together has several. */
export const withPlainLines = (text: string): string =>
  text.replace(/^\ufeff/, "").replace(/\r\n?|[\u2028\u2029\u0085\v\f]/g, "\n");

/** Copied from a PDF, a list's numbers have no dot. */
const withDots = (text: string): string =>
  /^1 \p{L}.*\n+2 \p{L}/mu.test(text.slice(0, 2000)) ? text.replace(/^\d+(?= )/gm, "$&.") : text;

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

/** The separator that one line suggests: a program's, else the first that a person typed. */
function voteOf(whole: string): Separator | undefined {
  const line = masked(withoutMarker(whole.trim())).replace(/[\s,;:：]{1,9}$/, "");
  if (hasMarker(whole) && /\p{L}/u.test(line.split(NEXT_NUMBER)[1] ?? "")) return "numbers";
  if (line.includes("\t")) return "\t";
  if (/;\S/.test(line)) return ";";
  const [beforeDash = "", afterDash] = splitOnce(line, DASH);
  if (afterDash && beforeDash.includes(", ") && listsForms(beforeDash)) return "dash";
  const [label = "", rest = ""] = splitOnce(line, COLON);
  const places: [Separator, number][] = [
    ["dash", line.search(DASH)],
    ["colon", isTitle(label) && rest.includes(",") ? -1 : line.search(COLON)],
    ...[...COMMAS, ";" as const, "|" as const].map((one): [Separator, number] => [one, line.indexOf(one)]),
  ];
  const [first] = places.filter(([, place]) => place >= 0).sort((a, b) => a[1] - b[1]);
  return first?.[0];
}

function isSpaced(line: string, isOnly: boolean): boolean {
  const parts = withoutMarker(line.trim()).split(/\s+/);
  const words = parts.filter((part) => !isNumber(part));
  if (GAP.test(withoutMarker(line.trim())) || (words.length === 1 && parts.length > 1)) return true;
  return words.length >= (isOnly ? 3 : 5) && words.every(isTerm) && !isTitle(line);
}

export function guessSeparator(text: string): Separator {
  // Excel's own way to name it.
  const [, declared] = /^"?sep=([\t,;|])"?\n/i.exec(text) ?? [];
  if (declared) return declared as Separator;
  const sample = withDots(text.slice(0, SAMPLE_CHARACTERS)).split("\n");
  const lines = sample.filter((line) => line.trim() && !/^#\S*[a-z]/.test(line.slice(0, 9)));
  const body = lines.filter((line, index) => index > 2 || !isTitle(line)).map((line) => line.slice(0, 2000));
  const votes = new Map<Separator, number>();
  for (const vote of (body.length > 0 ? body : lines).map(voteOf))
    // Other signs are also found inside a cell, so a few tabs outweigh them.
    if (vote) votes.set(vote, (votes.get(vote) ?? 0) + (vote === "\t" ? 3 : 1));
  const [best, count = 0] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  const spaced = body.filter((line) => isSpaced(line, body.length === 1)).length;
  return spaced > Math.max(count, body.length / 2)
    ? " "
    : (best ?? (body.some(hasMarker) ? "numbers" : "\t"));
}
