// A file as the text of one list.
import { isTerm, tidy } from "./cells";
import { wordIn } from "./gloss";
import { openFile, type OpenOptions } from "./open";
import { lineOf, withPlainLines } from "./rows";
import type { Origin, ReadProblem, Separator } from "./types";

/** `sheet` is a name or a number. Without it, a workbook gives its first visible sheet with words. */
export type FileOptions = OpenOptions & { sheet?: string };

/** `sheets` are a workbook's visible sheets, and `lists` those of them that hold words. */
type Sheets = { sheet?: string; sheets?: string[]; lists?: string[] };
export type ListFile = Sheets & { text: string; origin: Origin; separator?: Separator };

const SAMPLE_CELLS = 5000;
/** A sheet of notes may have a word or two. */
const FEWEST_IN_A_LIST = 3;

export async function readListFile(
  bytes: Uint8Array,
  name: string,
  options: FileOptions,
): Promise<ListFile | ReadProblem> {
  const opened = await openFile(bytes, options);
  if ("problem" in opened) return opened.problem;
  if ("text" in opened)
    return { text: withPlainLines(opened.text), origin: /\.[ct]sv$/i.test(name) ? "table" : "list" };
  const visible = opened.sheets.filter(({ isHidden }) => !isHidden);
  const counts = visible.map(({ rows }) => {
    const cells = rows.flat().filter(Boolean).slice(0, SAMPLE_CELLS);
    return cells.filter((cell) => isTerm(wordIn(tidy(cell)))).length;
  });
  const fewest = Math.max(...counts) >= FEWEST_IN_A_LIST ? FEWEST_IN_A_LIST : 1;
  const sheets = visible.map((one) => one.name);
  const lists = sheets.filter((_, index) => (counts[index] ?? 0) >= fewest);
  const asked = options.sheet ?? lists[0] ?? sheets[0] ?? "1";
  const sheet =
    opened.sheets.find((one) => one.name.toLowerCase() === asked.toLowerCase()) ??
    opened.sheets[Number(asked) - 1];
  if (!sheet) return { kind: "no-such-sheet", sheet: asked, choices: lists };
  const text = withPlainLines(sheet.rows.map((cells) => lineOf(cells, "\t")).join("\n"));
  return { text, origin: "table", separator: "\t", sheet: sheet.name, sheets, lists };
}
