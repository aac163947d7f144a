// What one cell holds: a word, a word with its clue, or a number.

const BULLET = /[-*+–—>]\s+|\[[ x]?\]\s+|[oØüv]\t|[\p{So}\p{Co}\p{No}•·‣⁃・§◦→]\ufe0f?\s*/u;
const NUMBERING = /[(（]?(?:\p{Nd}{1,7}(?:\.\p{Nd}+)*)(?:[.):．）、]|\s*[-–](?=\s)|\t)\s*/u;
const LETTERING =
  /[(（]?(?:(?:\p{L}\p{M}?|[ivx]{2,5}|[IVX]{2,5}|[יכל][א-ט])(?:[.)]\s+|[-．）]\t)|[一二三四五六七八九十]+[、.．）]\s*)/u;
const MARKER = new RegExp(
  `^(?:${BULLET.source}|${NUMBERING.source}|${LETTERING.source}){1,2}(?=[-'’"“«(¿¡*]?\\p{L})`,
  "u",
);
/** Letters, with the signs that spellings and vocabulary lists have. */
const TERM = /^(?=.*\p{L})[\p{L}\p{M}\p{Cf}\p{Pi}\p{Pf} '´`"„׳״·・.…,!?¿¡؟。！？*~～/&‐‑-]+$/u;
const MOST_PARTS = 4;
const NUMBER = /^[\d\s.,%+-]*\d[\d\s.,%+eE-]*$/;
const NOTE = /\s?[(（[]([^()（）[\]]*)[)）\]]/g;

/** What flash cards and Markdown put around text. */
const MARKUP =
  /<\/?(?:[abiu]|em|strong|span|font|su[bp]|img|ruby)(?: [^<>]*)?>|\[sound:[^[\]]*\]|\*\*|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gi;
const BREAK = /<\/?(?:br|div|p|li|[ou]l|hr)(?: [^<>]*|\/)?>/gi;
const ENTITY = /&(?:(nbsp|amp|lt|gt|quot|apos)|#(\d{1,5}|x[\da-f]{1,4}));/gi;
const NAMED: Record<string, string> = { nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** Without markup. A tab or a wide gap stays as a tab, since it may stand between a word and its clue. */
export function tidy(field: string): string {
  if (/^[a-z]*$/.test(field)) return field;
  return field
    .replace(BREAK, " ")
    .replace(MARKUP, "")
    .replace(/\{\{c\d+::([^{}:]*)[^{}]*\}\}/g, "$1")
    .replace(ENTITY, (_, name = "", code) => NAMED[name.toLowerCase()] ?? String.fromCodePoint(+`0${code}`))
    .trim()
    .replace(/\s+/g, (gap) => (/\t| {3}/.test(gap) ? "\t" : " "))
    .normalize("NFC");
}

export const withoutMarker = (text: string): string => text.replace(MARKER, "");
export const hasMarker = (text: string): boolean => MARKER.test(text.trimStart());
export const isNumber = (cell: string): boolean => cell.length <= 100 && NUMBER.test(cell);
export const partsOf = (text: string): number => text.trim().split(" ").length;

export function isTerm(text: string): boolean {
  return (
    text.length <= 100 && TERM.test(text) && text.split(/[/,]/).every((one) => partsOf(one) <= MOST_PARTS)
  );
}

export const isSingleTerm = (text: string): boolean => !text.includes(" ") && isTerm(text);

/** A hyphen needs a space beside it, or `well-known` would be a word and its clue. */
export const DASH = /(?:\s|(?<!-))(?:-+>|=>|[=＝–—→])|\s-+(?!\p{L}{1,3}(?:\s[-–—]|$))|(?<!-)-+\s/u;
export const COLON = /[:：]/;
const STRONG_SIGN = new RegExp(`${DASH.source}|${COLON.source}|\t`, "u");
const COMMA = /[,;，、،]/;

/** Hides what is in brackets or quotes, so that a sign in there splits nothing. */
export function masked(text: string): string {
  return text.replace(/\([^()]*\)|(?<!\p{L})"[^"]*"/gu, (inner) => "x".repeat(inner.length));
}

export function splitOnce(text: string, sign: RegExp): string[] {
  const found = sign.exec(masked(text));
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

/** Whether the commas part forms of one word, as in `el profesor, la profesora`, and not a word from its clue. */
export const listsForms = (text: string): boolean => new Set(text.split(", ").map(partsOf)).size === 1;

/** Takes `1. cat (noun) - a pet` apart. With `hasClue`, a comma belongs to the word. */
export function glossOf(cell = "", hasClue = false): { word: string; clue: string; notes: string[] } {
  if (/^\p{L}*$/u.test(cell)) return { word: cell, clue: "", notes: [] };
  const text = withoutMarker(cell);
  const strong = splitOnce(text, STRONG_SIGN);
  const keepsCommas = hasClue || (strong.length > 1 && listsForms(strong[0] ?? ""));
  const [head = "", clue = ""] =
    keepsCommas || !COMMA.test(masked(strong[0] ?? "")) ? strong : splitOnce(text, COMMA);
  const notes = [...head.matchAll(NOTE)].map(([, note = ""]) => note.trim()).filter(Boolean);
  return { word: head.replace(NOTE, "").trim(), clue: clue.trim(), notes };
}

export const wordIn = (cell?: string): string => glossOf(cell).word;
