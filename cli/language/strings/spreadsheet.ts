// The file that a translator fills in, as .xlsx or CSV.
import Papa from "papaparse";
import writeXlsxFile from "write-excel-file/node";
import type { Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { openFile } from "@/lib/word-reader/open";
import { explain } from "../files/problems";
import { checkEncoding, readBytes } from "../files/read-bytes";
import { noteOf, type StringRow } from "./rows";

/** `overflows`: it has text to the right of the table, as when a comma was not quoted. */
export type FilledRow = { row: number; key: string; text: string; overflows: boolean };

const HEADINGS = ["key", "note", "English"];
const WIDTHS = [26, 34, 60, 60];
/** What a spreadsheet would run as a formula. In a CSV it gets an apostrophe, which reading takes off. */
const FORMULA = /^'*[=+\-@\t\r]/;

export async function makeSpreadsheet(
  { code, settings }: Language,
  rows: readonly StringRow[],
  isCsv: boolean,
): Promise<Buffer> {
  const table = [[...HEADINGS, code], ...rows.map((row) => [row.key, noteOf(row), row.english, row.text])];
  // The byte-order mark makes Excel read UTF-8.
  if (isCsv) return Buffer.from(`\ufeff${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`);
  const cells = table.map((row, index) =>
    row.map((value, column) => ({
      value,
      type: String,
      // The text format keeps what is typed later from becoming a date or a formula.
      format: "@",
      wrap: true,
      alignVertical: "top" as const,
      ...(index === 0 && { fontWeight: "bold" as const }),
      ...(column === HEADINGS.length && settings.direction === "rtl" && { align: "right" as const }),
    })),
  );
  return writeXlsxFile(cells, { stickyRowsCount: 1, columns: WIDTHS.map((width) => ({ width })) }).toBuffer();
}

const columnOf = (cells: readonly string[], heading: string): number =>
  cells.findIndex((cell) => cell.trim().toLowerCase() === heading.toLowerCase());

const isHeader = (cells: readonly string[]): boolean => columnOf(cells, "key") >= 0 && cells.length > 1;

function tableOfText(file: string, text: string): string[][] | undefined {
  const lines = text.replace(/\r\n?/g, "\n");
  const parsed = [",", ";", "\t", "|"]
    .map((delimiter) => Papa.parse<string[]>(lines, { delimiter, newline: "\n" }))
    .find(({ data }) => data.some(isHeader));
  const [error] = parsed?.errors ?? [];
  if (error) throw new InputError(explain(file, { kind: "open-quote", line: (error.row ?? 0) + 1 }));
  return parsed?.data.map((cells) =>
    cells.map((cell) => (FORMULA.test(cell) ? cell.replace(/^'/, "") : cell)),
  );
}

export async function readSpreadsheet(file: string, code: string, encoding?: string): Promise<FilledRow[]> {
  checkEncoding(file, encoding);
  const opened = await openFile(readBytes(file), { encoding });
  if ("problem" in opened) throw new InputError(explain(file, opened.problem));
  const tables =
    "text" in opened ? [tableOfText(file, opened.text) ?? []] : opened.sheets.map(({ rows }) => rows);
  const headed = tables.filter((rows) => rows.some((cells) => isHeader(cells) && columnOf(cells, code) >= 0));
  if (headed.length > 1) throw new InputError(`${file}: several sheets have a column "${code}". Keep one.`);
  const [table = []] = headed;
  const start = table.findIndex(isHeader);
  const header = table[start];
  if (!header)
    throw new InputError(
      `${file}: no row has the headings "key" and "${code}". Is it empty, or for another language?`,
    );
  const [keys, texts] = [columnOf(header, "key"), columnOf(header, code)];
  if (columnOf(header.slice(texts + 1), code) >= 0)
    throw new InputError(`${file}: two columns are headed "${code}". Keep one.`);
  const width = header.findLastIndex((cell) => cell.trim()) + 1;
  return table.flatMap((cells, index) => {
    const [key, text] = [cells[keys]?.trim() ?? "", cells[texts] ?? ""];
    if (index <= start || (isHeader(cells) && key.toLowerCase() === "key") || !(key || text.trim()))
      return [];
    const overflows = "text" in opened && cells.slice(width).some((cell) => cell.trim());
    return { row: index + 1, key, text, overflows };
  });
}
