// A word file's entries, by the reader's first guess and the flags that change it. A doubt is an error here.
import { isNumber, isSingleTerm } from "@/lib/word-reader/cells";
import { filled } from "@/lib/word-reader/headings";
import { rowReader } from "@/lib/word-reader/items";
import { guessLayout, holdsText, textsIn, type Given } from "@/lib/word-reader/layout";
import { readListFile, type FileOptions } from "@/lib/word-reader/read";
import { eachRow, firstRows } from "@/lib/word-reader/rows";
import { guessSeparator } from "@/lib/word-reader/separator";
import { MOST_ENTRIES, type Item, type ReadProblem, type Row } from "@/lib/word-reader/types";
import { languageColumns } from "./language-columns";

/** `column` and `meanings` are a heading or a number, or else `all` and `none`. `code` is the list's language. */
type Flags = FileOptions & {
  column?: string;
  meanings?: string;
  meaningsLanguage?: string;
  skip?: number;
  code?: string;
};

/** `sheet` is given if there are several. `unused` has the first cells of other columns of text, by their number. */
type FileList = {
  items: Item[];
  /** The items once more for each language that has a column, with its cell as their clue. */
  translated: [language: string, items: Item[]][];
  sheet?: string;
  unused: [column: number, samples: string[]][];
};

const SAMPLE_ROWS = 5000;
const MOST_HEADINGS = 5;

function givenBy(
  { column, meanings, meaningsLanguage, skip }: Flags,
  rows: readonly Row[],
): Given | ReadProblem {
  const given: Given = {
    headings: skip,
    needsPhrases: !meaningsLanguage,
    words: column === "all" ? column : undefined,
  };
  for (const role of ["words", "clues"] as const) {
    const asked = role === "words" ? column : meanings;
    if (asked === undefined || asked === (role === "words" ? "all" : "none")) continue;
    const isAsked = (cell: string, at: number): boolean =>
      /^\d+$/.test(asked) ? at + 1 === Number(asked) : cell.toLowerCase() === asked.normalize().toLowerCase();
    const index = rows.findIndex(({ cells }) => cells.some(isAsked));
    if (index < 0) return { kind: "no-such-column", column: asked };
    given[role] = rows[index]?.cells.findIndex(isAsked);
    if (!isNumber(asked)) given.headings ??= index + 1;
  }
  return given;
}

export async function readList(
  bytes: Uint8Array,
  name: string,
  flags: Flags,
): Promise<FileList | ReadProblem> {
  const file = await readListFile(bytes, name, flags);
  if ("kind" in file) return file;
  const { text, origin, sheet, sheets = [], lists = [], separator = guessSeparator(text) } = file;
  if (lists.length > 1 && flags.sheet === undefined) return { kind: "sheets", choices: lists };
  const rows = firstRows(text, separator, SAMPLE_ROWS);
  const given = givenBy(flags, rows);
  if ("kind" in given) return given;
  const headed = flags.code && given.words !== "all" ? languageColumns(rows, flags.code) : undefined;
  given.headings ??= headed?.headings;
  given.words ??= headed?.words;
  const layout = guessLayout({ rows, separator, origin }, given);
  const translations = [...(headed?.translations ?? [])].filter(([at]) => layout.roles[at] !== "word");
  // A table's only row of words is more likely its header than a list.
  const last = rows.slice(-1).flatMap(filled);
  const isLone = last.length <= MOST_HEADINGS && !rows.slice(0, -1).flatMap(filled).some(isSingleTerm);
  const isHeader = layout.headings >= rows.length || (origin === "table" && isLone && !last.some(isNumber));
  if (isHeader && flags.skip === undefined && last.some(isSingleTerm))
    return { kind: "only-header", headings: last };
  if (layout.rivals.length > 1) return { kind: "columns", choices: layout.rivals.map((at) => at + 1) };

  const [read, items] = [rowReader(layout), [] as Item[]];
  const translators = (flags.meanings === "none" ? [] : translations).map(([clues, language]) => ({
    language,
    read: rowReader(guessLayout({ rows, separator, origin }, { ...given, clues })),
    items: [] as Item[],
  }));
  let problem: ReadProblem | undefined;
  eachRow(text, separator, (row) => {
    for (const translator of translators) translator.items.push(...translator.read(row));
    for (const item of read(row)) items.push(flags.meanings === "none" ? { ...item, clue: "" } : item);
    if (row.hasOpenQuote) problem = { kind: "open-quote", line: row.line };
    else if (items.length > MOST_ENTRIES) problem = { kind: "too-many", most: MOST_ENTRIES };
    return !problem;
  });
  const unused = [...layout.roles.keys()]
    .filter((at) => layout.roles[at] === "unused" && holdsText(rows.slice(layout.headings), at))
    .filter((at) => !headed?.translations.has(at))
    .map((at): FileList["unused"][number] => [at + 1, textsIn(rows, at).slice(0, 3)]);
  const translated = translators.map((each): [string, Item[]] => [each.language, each.items]);
  return problem ?? { items, translated, sheet: sheets.length > 1 ? sheet : undefined, unused };
}
