// A maker's text as the editor's table: the reader's first guess, changed by what the maker has chosen.
import { rowReader } from "../word-reader/items";
import { guessLayout } from "../word-reader/layout";
import { COMMAS, firstRows, lineOf } from "../word-reader/rows";
import { guessSeparator } from "../word-reader/separator";
import type { Item, Layout, Origin, ReadProblem, Role, Row } from "../word-reader/types";
import { PACK_LIMITS, type Clued } from "./pack";

export const MOST_MEGABYTES = 5;
/** A longer text in the field would freeze the page. */
export const LONGEST_TEXT = 400_000;
/** Repeats, headings and removed lines may yet bring a longer list within the limit. */
const MOST_ITEMS = 3 * PACK_LIMITS.words;

export const TOO_MANY: ReadProblem = { kind: "too-many", most: PACK_LIMITS.words };

export type Choices = Partial<Layout> & { origin?: Origin };
export type List = { text: string; choices: Choices };
export type ReadRow = Row & { items: Item[] };
export type Table = { layout: Layout; rows: ReadRow[]; problem?: ReadProblem };

export function tableOf({ text, choices }: List): Table {
  const { separator = guessSeparator(text), origin = "pasted", headings, kept } = choices;
  const rows = firstRows(text, separator, MOST_ITEMS + 1);
  const guess = guessLayout({ rows, separator, origin }, { headings });
  const roles = guess.roles.map((role, column) => choices.roles?.[column] ?? role);
  const layout = { separator, roles, headings: guess.headings, kept };
  const read = rowReader(layout);
  const all = rows.map((row) => ({ ...row, items: read(row) }));
  const count = all.reduce((sum, { items }) => sum + items.length, 0);
  return count > MOST_ITEMS ? { layout, rows: [], problem: TOO_MANY } : { layout, rows: all };
}

/** A comma in a word stays there only if its row has a cell for the clue. */
function withoutEmptyEnd(cells: readonly string[]): readonly string[] {
  return cells.at(-1) || cells.length === 0 || cells.at(-2)?.includes(",")
    ? cells
    : withoutEmptyEnd(cells.slice(0, -1));
}

/** A pack's own words, of which none is a heading. */
export function listOf(words: readonly Clued[]): List {
  const text = words.map((word) => lineOf(withoutEmptyEnd(word), "\t")).join("\n");
  const kept = words.map(([word]) => word);
  return { text, choices: text ? { separator: "\t", roles: ["word", "clue"], headings: 0, kept } : {} };
}

/** Whether `text` is an edit of `before`, and not another list, so that the choices still hold. */
export function isEditOf(before: string, text: string): boolean {
  const lines = new Set(before.split("\n").filter((line) => line.trim()));
  const isKeystroke = text !== "" && lines.size === 1 && Math.abs(text.length - before.length) <= 1;
  return isKeystroke || text.split("\n").some((line) => lines.has(line));
}

/** With a row's cells replaced, or without the row. The layout is fixed, so that no other row changes. */
export function withRow(
  { text, choices }: List,
  { layout, rows }: Table,
  row: Row,
  cells: readonly string[],
): List {
  const lines = text.split("\n");
  // A clue that runs on over several cells keeps the spaces after its commas.
  const spaced = withoutEmptyEnd(cells).map((cell, at) =>
    row.fields[at]?.startsWith(" ") ? ` ${cell}` : cell,
  );
  const added = cells.some((cell) => cell.trim()) ? [lineOf(spaced, layout.separator)] : [];
  lines.splice(row.line - 1, row.lastLine - row.line + 1, ...added);
  const losesHeading =
    added.length === 0 && rows.slice(0, layout.headings).some(({ line }) => line === row.line);
  const edited = lines.join("\n");
  return {
    text: edited,
    choices: edited.trim() ? { ...choices, ...layout, headings: layout.headings - Number(losesHeading) } : {},
  };
}

export function swapped(roles: readonly Role[]): Role[] {
  const clues = roles.indexOf("clue");
  const isPaired = roles.filter((role) => role === "word").length > 1;
  return roles.map((role, column) => {
    if (role === "word") return "clue";
    return role === "clue" && (isPaired || column === clues) ? "word" : role;
  });
}

/** One choice is enough: a list keeps a column of words, and a spreadsheet's column of clues replaces the last. */
export function withRole({ roles, separator, headings }: Layout, column: number, role: Role): Role[] {
  const hasOne = (wanted: Role): boolean => roles.filter((other) => other === wanted).length === 1;
  const isClueOfOneWord = role === "clue" && hasOne("word");
  if (isClueOfOneWord && roles[column] === "word") return swapped(roles);
  const replaces = isClueOfOneWord && hasOne("clue") && (headings > 0 || !COMMAS.includes(separator));
  return roles.map((other, at) => (at === column ? role : replaces && other === "clue" ? "unused" : other));
}
