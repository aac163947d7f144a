// Reads a list of words, with any meanings, as people type, paste or save it.
import { isTerm, wordAt } from "./cells";
import { openFile } from "./open";
import { MOST_FILE_MEGABYTES, type ReadOptions, type ReadResult } from "./types";
import { rowsOfText, tidyCell, type Rows } from "./rows";
import { readTable } from "./table";
import type { Worksheet } from "./workbook";

const SAMPLE_ROWS = 5000;
const FEWEST_IN_A_LIST = 3;

function rowsOfSheet(sheet: Worksheet | undefined): Rows {
  const rows = (sheet?.rows ?? [])
    .map((cells, index) => ({ cells: cells.map(tidyCell), line: index + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
  return { sample: rows.slice(0, SAMPLE_ROWS), each: (visit) => void rows.every(visit) };
}

function readSheets(sheets: readonly Worksheet[], options: ReadOptions): ReadResult {
  const { sheet: asked } = options;
  const having = (least: number): Worksheet[] =>
    sheets.filter(
      ({ rows }) =>
        rows
          .slice(0, SAMPLE_ROWS)
          .flat()
          .filter((cell) => isTerm(wordAt([tidyCell(cell)], 0))).length >= least,
    );
  // A sheet of notes may have a word or two, and does not count as a list.
  const lists = having(FEWEST_IN_A_LIST);
  const withWords = lists.length > 0 ? lists : having(1);
  const choices = withWords.map(({ name }) => name);
  if (asked === undefined && choices.length > 1) return { problem: { kind: "sheets", choices } };
  const sheet =
    asked === undefined
      ? (withWords[0] ?? sheets[0])
      : (sheets.find(({ name }) => name.toLowerCase() === asked.toLowerCase()) ?? sheets[Number(asked) - 1]);
  if (!sheet && asked !== undefined) return { problem: { kind: "no-such-sheet", sheet: asked, choices } };
  const result = readTable(rowsOfSheet(sheet), "table", options);
  return "problem" in result || sheets.length < 2 ? result : { ...result, sheet: sheet?.name };
}

export function readPastedWords(text: string, options: ReadOptions = {}): ReadResult {
  const megabytes = options.mostMegabytes ?? MOST_FILE_MEGABYTES;
  if (text.length > megabytes * 2 ** 20) return { problem: { kind: "too-large", megabytes } };
  return readTable(rowsOfText(text), "pasted", options);
}

export async function readWordsFile(
  bytes: Uint8Array,
  fileName: string,
  options: ReadOptions = {},
): Promise<ReadResult> {
  const opened = await openFile(bytes, options);
  if ("problem" in opened) return opened;
  if ("sheets" in opened) return readSheets(opened.sheets, options);
  return readTable(rowsOfText(opened.text), /\.[ct]sv$/i.test(fileName) ? "table" : "list", options);
}
