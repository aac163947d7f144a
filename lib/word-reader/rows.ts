// The rows of a text, as the CSV library reads them.
import Papa from "papaparse";
import { glossOf, isNumber, isTerm, wordAt } from "./cells";

/** `isRunaway`: a quote opens here that is not closed properly, and so takes in later lines. */
export type TableRow = { cells: string[]; line: number; isRunaway?: boolean };

export type Rows = {
  /** The first rows, from which the layout is inferred. */
  sample: TableRow[];
  /** Visits each row that is not blank, until `visit` returns false. */
  each: (visit: (row: TableRow) => boolean) => void;
  /** The cell separator, for text. */
  delimiter?: string;
};

const SAMPLE_CHARACTERS = 100_000;
const DELIMITERS = ["\t", ",", ";", "|", "，", "、", "،", " "];

export const tidyCell = (cell: string): string => cell.trim().replace(/\s+/g, " ").normalize("NFC");

function eachRow(text: string, delimiter: string, visit: (row: TableRow) => boolean): void {
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode would hold every line at once.
    fastMode: false,
    step: ({ data, errors, meta }, parser) => {
      const isRunaway = errors.length > 0 && data.some((field) => field.trim().includes("\n"));
      const source = text.slice(start, meta.cursor);
      const fields = delimiter === " " ? data.flatMap((field) => field.split(/\s/).filter(Boolean)) : data;
      const cells = fields.map(tidyCell);
      if (cells.some(Boolean) && !visit({ cells, line, isRunaway })) parser.abort();
      line += source.split("\n").length - 1;
      start = meta.cursor;
    },
  });
}

function sampleRows(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  eachRow(text.slice(0, SAMPLE_CHARACTERS), delimiter, (row) => rows.push(row) > 0);
  return rows;
}

/**
 * Scores a delimiter on one row: 1 if the row has a word, and slightly more if it comes early, since a later one
 * may be the end of a meaning.
 */
function worth({ cells }: TableRow, delimiter: string): number {
  // A space counts only between a word and a number.
  if (delimiter === " " && cells.filter((cell) => !isNumber(cell)).length !== 1) return 0;
  const column = cells.findIndex((_, index) => isTerm(wordAt(cells, index)));
  return column < 0 ? 0 : 1 + 0.001 / (1 + cells.slice(0, column).join(" ").length + column);
}

function delimiterOf(text: string): string {
  const lines = sampleRows(text, "\t");
  if (lines.filter(({ cells }) => glossOf(cells[0]).meaning).length > lines.length / 2) return "\t";
  const [only = "", ...others] = lines.flatMap(({ cells }) => cells);
  if (others.length === 0 && /^[^ ,;]+( [^ ,;]+){2,}$/.test(only) && only.split(" ").every(isTerm))
    return " ";
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const ranked = DELIMITERS.filter((delimiter) => delimiter === "\t" || sample.includes(delimiter)).map(
    (delimiter) => ({
      delimiter,
      total: sampleRows(text, delimiter).reduce((sum, row) => sum + worth(row, delimiter), 0),
    }),
  );
  return ranked.sort((a, b) => b.total - a.total)[0]?.delimiter ?? "\t";
}

export function rowsOfText(typed: string): Rows {
  // The library takes one kind of line end, and a file that was pasted together has several.
  const lines = typed.replace(/^\ufeff/, "").replace(/\r\n?|[\u2028\u0085\v]/g, "\n");
  // Excel's own way to name the delimiter.
  const [declaration = "", declared] = /^"?sep=([^\n"])"?(?=\n)/i.exec(lines) ?? [];
  const rest = lines.slice(declaration.length);
  // A numbered list that lost its line ends: "1. cat 2. dog".
  const text = /^\s*1[.)] [^\n]+\s*$/.test(rest.slice(0, SAMPLE_CHARACTERS))
    ? rest.replace(/[,;]? (?=\d+[.)] )/g, "\t")
    : rest;
  const delimiter = declared ?? delimiterOf(text);
  return { sample: sampleRows(text, delimiter), each: (visit) => eachRow(text, delimiter, visit), delimiter };
}
