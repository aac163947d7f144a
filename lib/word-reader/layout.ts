// The first guess at a table's layout: its headings, and each column's role.
import { isNumber, isSingleTerm, isTerm, partsOf, withoutMarker } from "./cells";
import { wordIn } from "./gloss";
import { countHeadings, filled, headsClues, headsWords, isTitle, namesColumns } from "./headings";
import { PUNCTUATION } from "./rows";
import type { Layout, Origin, Role, Row, Separator } from "./types";

/** `words` and `clues` are columns. With `needsPhrases`, a column of single words is not taken for clues. */
export type Given = { headings?: number; words?: number | "all"; clues?: number; needsPhrases?: boolean };
type Sample = { rows: readonly Row[]; separator: Separator; origin: Origin };

const MOST_COLUMNS = 100;

/** The cells with letters, other than a list's own `a.` or `iv.`. */
export function textsIn(rows: readonly Row[], column: number): string[] {
  const cells = rows.map(({ cells }) => cells[column] ?? "");
  return cells.filter((cell) => /\p{L}(?!\+?\d)/u.test(cell) && withoutMarker(`${cell}\tx`) !== "x");
}

export const holdsText = (rows: readonly Row[], column: number): boolean =>
  textsIn(rows, column).length > rows.filter(({ cells }) => isNumber(cells[column] ?? "")).length;

/** Whether every cell is a word, as in `cat, dog, bird`. */
function isAllWords({ rows, separator, origin }: Sample): boolean {
  if (separator === "numbers") return true;
  if (separator === "dash" || separator === "colon" || rows.some(namesColumns)) return false;
  const lists = rows.map(filled).filter((cells) => !cells.every(isTitle));
  const words = lists.flat().map((cell) => wordIn(cell.replace(/^[^:]*\d: /, "")));
  const [first = [], singles] = [lists[0], new Set(words.filter(isSingleTerm)).size];
  const isEven = lists.every(({ length }) => length === first.length);
  const isTyped = PUNCTUATION.includes(separator) && origin !== "table";
  if (lists.length === 1) return singles > 1;
  if (singles < 0.75 * words.length || (isEven && first.some(headsWords))) return false;
  if (lists.length === 2) return first.length > 2 || (first.length > 1 && isTyped && !isEven);
  const isWide = lists.filter(({ length }) => length > 2).length > lists.length / 2;
  return isWide && isTyped && (!isEven || origin === "pasted" || separator === " ");
}

/** The columns with the most different words, from the left. Phrases count only before single words. */
function wordColumns(rows: readonly Row[], columns: readonly number[], isTyped: boolean): number[] {
  const top = rows.slice(0, 10);
  const header = (top.find(namesColumns) ?? top.find((row) => filled(row).length > 1))?.cells ?? [];
  if (header.some(headsWords) && header.some(headsClues)) return [header.findIndex(headsWords)];
  const terms = columns.map((column) => textsIn(rows, column).map(wordIn).filter(isTerm));
  const upTo = (parts: number): number[] =>
    terms.map((all) => [...(isTyped ? all : new Set(all))].filter((one) => partsOf(one) <= parts).length);
  const most = Math.max(...upTo(1));
  const [best, singles, phrases] = [upTo(1).indexOf(most), upTo(1), upTo(isTyped || most === 0 ? 8 : 2)];
  const rivals = columns.filter((column) => {
    const count = (column < best || most === 0 ? phrases : singles)[column] ?? 0;
    return count > most / 2 && !(column > 0 && headsClues(header[column] ?? ""));
  });
  const named = rivals.filter((column) => headsWords(header[column] ?? ""));
  return named.length > 0 ? named.slice(0, 1) : rivals;
}

/** `rivals` are the columns that could as well hold the words, the chosen one included. */
export function guessLayout(sample: Sample, given: Given): Layout & { rivals: number[] } {
  const { rows, separator, origin } = sample;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const columns = [...Array(Math.min(width, MOST_COLUMNS)).keys()];
  if (given.words === "all" || (given.words === undefined && width > 1 && isAllWords(sample))) {
    const [first = []] = rows.map(filled);
    const isAlone = first.length === 1 && first.some((one) => /\s/.test(one) || headsWords(one));
    const headings = given.headings ?? Number(!rows[0]?.isItem && (isAlone || first.every(isTitle)));
    return { separator, headings, roles: columns.map(() => "word"), rivals: [] };
  }
  // A person types the word first, and all that follows is its clue.
  const isPair = ["dash", "colon", " "].includes(separator);
  const isTyped = isPair || (separator !== "\t" && rows.some(({ fields }) => fields[1]?.startsWith(" ")));
  const rivals = given.words === undefined ? wordColumns(rows, columns, isTyped) : [given.words];
  const [words = 0] = rivals;
  const headings = given.headings ?? countHeadings(rows, words, origin);
  const [above, body] = [rows[headings - 1], rows.slice(headings)];
  const header = above && filled(above).length > 1 ? above.cells : [];
  const others = [...columns.slice(words + 1), ...columns.slice(0, words)];
  const texts = others.filter((column) => holdsText(body, column) || separator === "dash");
  // A column that repeats itself holds classes or topics.
  const phrases = texts.find((column) => {
    const cells = textsIn(body, column);
    return new Set(cells.filter((cell) => cell.includes(" "))).size >= cells.length / 2;
  });
  const unnamed = isTyped && header.length < 3 ? texts[0] : (phrases ?? (given.needsPhrases ? -1 : texts[0]));
  const clues = given.clues ?? others.find((column) => headsClues(header[column] ?? "")) ?? unnamed ?? -1;
  const widths = header.length > 0 ? [header.length] : body.map(({ cells }) => cells.length);
  const endsRow = widths.includes(clues + 1) || (isTyped && header.length === 0);
  const runsOn = PUNCTUATION.includes(separator) && clues > words && endsRow;
  // Columns with one name have one role: Week 1, Week 2.
  const nameOf = (column: number): string | number =>
    (given.words === undefined && header[column]?.replace(/\p{N}/gu, "")) || column;
  function roleOf(column: number): Role {
    if (nameOf(column) === nameOf(words)) return "word";
    return nameOf(column) === nameOf(clues) || (runsOn && column > clues) ? "clue" : "unused";
  }
  return { separator, headings, roles: columns.map(roleOf), rivals: isPair ? [words] : rivals };
}
