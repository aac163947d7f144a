// What one cell holds: a word, a word with its meaning, or a number.

/** A bullet, a number, a letter or a tick box before a word. A hyphen with no space after it marks a suffix. */
const LIST_MARKER =
  /^(?:(?:[-*+–—]|\(?[a-z][.)]|\[[ x]?\])\s+|[•·◦▪●○‣☐\uf0b7]\s*|\(?\p{Nd}+(?:[.):]|\s+[-–])\s*){1,2}(?=['’]?\p{L})/u;
/** Up to four words, with the punctuation that spellings have. */
const TERM =
  /^\p{Cf}*['’]?\p{L}[\p{L}\p{M}\p{Cf}'’‘´`"׳״·.!?‐‑-]*(?: [\p{L}&][\p{L}\p{M}\p{Cf}'’"׳״.!?‐‑-]*){0,3}$/u;
/** A hyphen needs a space beside it, or `well-known` would be a word and its meaning. */
const WORD_AND_MEANING = /^(.{1,100}?)(?: ?(?:-+>|=>|[:：=–—→]) ?| -+ ?|-+ )(.*)$/u;
const MEANING_IN_BRACKETS = /^(.{1,100}?) \((.+)\)$/u;
const NUMBER = /^[\d\s.,%+-]*\d[\d\s.,%+eE-]*$/;

export type Gloss = { word: string; meaning?: string };

export function isNumber(cell = ""): boolean {
  return cell.length <= 100 && NUMBER.test(cell);
}

export function isTerm(text: string): boolean {
  return text.length <= 100 && TERM.test(text);
}

export function isSingleTerm(text: string): boolean {
  return isTerm(text) && !text.includes(" ");
}

/**
 * Splits `1. cat - a pet` into word and meaning. Text in no such form is returned whole as `word`, even if it is
 * not one.
 */
export function glossOf(cell = ""): Gloss {
  const text = cell.replace(LIST_MARKER, "");
  if (isSingleTerm(text)) return { word: text };
  for (const form of [WORD_AND_MEANING, MEANING_IN_BRACKETS]) {
    const [, word = "", meaning] = form.exec(text) ?? [];
    if (isTerm(word)) return meaning ? { word, meaning } : { word };
  }
  return { word: text };
}

/** Only a row's first cell is taken apart: further on, `noun: a pet` is a meaning. */
export function wordAt(cells: readonly string[], column: number): string {
  return column === 0 ? glossOf(cells[0]).word : (cells[column] ?? "").replace(LIST_MARKER, "");
}
