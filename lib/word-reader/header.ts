// Tells a title and a header from the first words of a list.
import { glossOf, isNumber, isSingleTerm, isTerm, wordAt } from "./cells";
import { headsMeanings, headsWords, isEverydayWord, soundsLikeTitle } from "./headings";
import type { Origin } from "./types";
import type { TableRow } from "./rows";

const MOST_ABOVE = 10;
const MOST_HEADINGS = 5;
const NO_NUMBER = /^(nan|na|null|none|inf|infinity)$/i;
const LABEL = /^\p{L}[\p{L}\p{M} ()_.%-]*$/u;
/** Spelling lists are full of these, and their capital is no sign of a heading. */
const ALWAYS_CAPITAL =
  /^((Jan|Febr)uary|March|April|May|June|July|August|(Septem|Octo|Novem|Decem)ber|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|I(['’].+)?)$/;

const hasCapital = (text: string): boolean => /\p{Lu}/u.test(text);
const shapeOf = (text: string): string => text.replace(/\p{Lu}+/gu, "A").replace(/[^A]+/g, "a");
const filled = ({ cells }: TableRow): string[] => cells.filter(Boolean);

/** How many rows are a title or a header: those above the first that looks like the body of the table. */
export function rowsAbove(rows: readonly TableRow[], column: number, origin: Origin, asked?: string): number {
  const wordOf = ({ cells }: TableRow): string => wordAt(cells, column);
  const besideWord = (row: TableRow): string[] => [
    ...row.cells.filter((cell, index) => cell && index !== column),
    ...[glossOf(row.cells[column]).meaning ?? []].flat(),
  ];
  const headsBoth = (row: TableRow): boolean =>
    headsWords(wordOf(row)) && besideWord(row).some(headsMeanings);
  const certain = rows.slice(0, MOST_ABOVE).findIndex(headsBoth);
  if (certain >= 0) return certain + 1;

  const body = rows.slice(Math.min(MOST_ABOVE, Math.floor(rows.length / 2)));
  const top = rows.slice(0, rows.length - body.length);
  const mostly = (test: (row: TableRow) => boolean): boolean =>
    body.length > 1 && body.filter(test).length > 0.9 * body.length;
  const counts = (body[0]?.cells ?? []).flatMap((_, index) =>
    mostly(({ cells }) => isNumber(cells[index])) ? index : [],
  );
  const isLower = (row: TableRow): boolean => !hasCapital(wordOf(row)) || ALWAYS_CAPITAL.test(wordOf(row));
  const bodyIsLower = mostly(isLower);
  const bodyHasPhrases =
    body.length > 2 && mostly((row) => besideWord(row).some((cell) => cell.includes(" ")));
  const lengths = new Set(body.map((row) => wordOf(row).length));

  /**
   * An everyday word is not a heading if it is alone in its row, and matches the words below in case and any common
   * length.
   */
  const isHeading = (row: TableRow): boolean => {
    const word = wordOf(row);
    const blendsIn =
      besideWord(row).every((cell) => cell.includes(" ") || isNumber(cell)) &&
      body.some((below) => shapeOf(wordOf(below)) === shapeOf(word)) &&
      (lengths.size > 1 || lengths.has(word.length));
    const isPlainHeading = origin === "table" && !/^[ -~]*$/.test(word) && !hasCapital(word.toUpperCase());
    return headsWords(word) && (isPlainHeading || !(isEverydayWord(word) && blendsIn));
  };
  const standsApart = (row: TableRow, index: number): boolean => {
    const gapAfter = (at: number): boolean => (rows[at + 1]?.line ?? 0) > (rows[at]?.line ?? 0) + 1;
    return filled(row).length === 1 && gapAfter(index) && !gapAfter(index + 1) && !gapAfter(index + 2);
  };
  const isTitle = (row: TableRow, index: number): boolean => {
    const word = wordOf(row);
    if (soundsLikeTitle(word) || (filled(row).length === 1 && /[:：]$/.test(filled(row).join(""))))
      return true;
    return standsApart(row, index) && (word.includes(" ") || (bodyIsLower && !isLower(row)));
  };
  const hasOddCapital = (row: TableRow): boolean => {
    if (!bodyIsLower || isLower(row)) return false;
    const beside = besideWord(row);
    if (beside.some((cell) => cell.includes(" ")) && bodyHasPhrases) return false;
    return (
      origin !== "pasted" || wordOf(row).includes(" ") || (beside.length > 0 && beside.every(hasCapital))
    );
  };
  /** One word above a column of phrases. */
  const headsPhrases = (row: TableRow): boolean =>
    origin === "table" && bodyHasPhrases && besideWord(row).length > 0 && besideWord(row).every(isSingleTerm);

  const isHeader = (row: TableRow, index: number): boolean => {
    if (counts.some((count) => LABEL.test(row.cells[count] ?? "") && !NO_NUMBER.test(row.cells[count] ?? "")))
      return true;
    const isFirstWord = !top
      .slice(0, index)
      .some(
        (above, at) =>
          isTerm(wordOf(above)) &&
          !isHeading(above) &&
          !isTitle(above, at) &&
          !hasOddCapital(above) &&
          !(wordOf(above).includes(" ") && filled(above).length === 1 && isHeading(row)),
      );
    return (
      isFirstWord &&
      (isHeading(row) ||
        isTitle(row, index) ||
        hasOddCapital(row) ||
        headsPhrases(row) ||
        besideWord(row).some(
          (cell) => headsMeanings(cell) && (origin === "table" || hasCapital(cell) || !/[a-z]/.test(cell)),
        ) ||
        wordOf(row).toLowerCase() === asked?.toLowerCase())
    );
  };
  // A word whose count is missing is no header: stop at the first full row.
  const firstFull = top.findIndex(
    (row) =>
      isTerm(wordOf(row)) &&
      !soundsLikeTitle(wordOf(row)) &&
      counts.some((count) => isNumber(row.cells[count])),
  );
  return top.slice(0, firstFull < 0 ? undefined : firstFull).findLastIndex(isHeader) + 1;
}

/** If a table has only one row of words, that is more likely a header than a list. */
export function loneHeader(rows: readonly TableRow[], origin: Origin): string[] | undefined {
  const cells = rows.at(-1)?.cells.filter(Boolean) ?? [];
  const isAlone = !rows.slice(0, -1).some((above) => above.cells.some(isSingleTerm));
  if (!cells.some(isSingleTerm) || !isAlone || cells.some((cell) => isNumber(cell))) return undefined;
  const isShort = cells.length <= MOST_HEADINGS;
  const isHeader =
    origin === "table" ? isShort || cells.some(headsWords) : isShort && headsWords(cells[0] ?? "");
  return isHeader ? cells.filter(isTerm) : undefined;
}
