// Tidies a cell, and tells a word from a number or a list's marker.

const BULLET = /[-*+–—>]\s+|\[[ x]?\]\s+|[oØüv]\t|[\p{So}\p{Co}\p{No}•·‣⁃・§◦→]\ufe0f?\s*/u;
const NUMBERING = /[(（]?(?:\p{Nd}{1,7}(?:\.\p{Nd}+)*)(?:\.\)|[.):．）、]|\s*[-–](?=\s)|\t)\s*/u;
const LETTERING =
  /[(（]?(?:(?:\p{L}\p{M}?|[ivx]{2,5}|[IVX]{2,5}|[יכל][א-ט]|στ)(?:[.)．）]|(?<![a-z])-)\s+|[一二三四五六七八九十]+[、.．）]\s*)/u;
const MARKER = new RegExp(
  `^(?:${BULLET.source}|${NUMBERING.source}|${LETTERING.source}){1,2}(?=[-'’"“«(¿¡*]?\\p{L})`,
  "u",
);
/** Letters, with the signs that spellings and vocabulary lists have. */
const TERM = /^(?=.*\p{L})[\p{L}\p{M}\p{Cf}\p{Pi}\p{Pf} '´`"„׳״·・.…,!?¿¡؟。！？*~～/&‐‑-]+$/u;
export const LETTERS = /^[\p{L}\p{M}]*$/u;
const MOST_PARTS = 4;
const NUMBER = /^[\d\s.,%+-]*\d[\d\s.,%+eE-]*$/;

/** What flash cards and Markdown put around text. */
const MARKUP =
  /<\/?(?:[abiu]|em|strong|span|font|su[bp]|img|ruby)(?: [^<>]*)?>|\[sound:[^[\]]*\]|\*\*|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gi;
const BREAK = /<\/?(?:br|div|p|li|[ou]l|hr)(?: [^<>]*|\/)?>/gi;
const ENTITY = /&(?:(nbsp|amp|lt|gt|quot|apos)|#(\d{1,5}|x[\da-f]{1,4}));/gi;
const NAMED: Record<string, string> = { nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** Without markup. A tab or a wide gap stays as a tab, since it may stand between a word and its clue. */
export function tidy(field: string): string {
  if (LETTERS.test(field)) return field.normalize("NFC");
  return field
    .replace(BREAK, " ")
    .replace(MARKUP, "")
    .replace(/\{\{c\d+::([^{}:]*)[^{}]*\}\}/g, "$1")
    .replace(ENTITY, (_, name = "", code) => NAMED[name.toLowerCase()] ?? String.fromCodePoint(+`0${code}`))
    .trim()
    .replace(/\s+/g, (gap) => (/[\t\u3000]| {3}/.test(gap) ? "\t" : " "))
    .normalize("NFC");
}

export const withoutMarker = (text: string): string => text.replace(MARKER, "");
export const hasMarker = (text: string): boolean => MARKER.test(text.trimStart());
export const isNumber = (cell: string): boolean => cell.length <= 100 && NUMBER.test(cell);
export const partsOf = (text: string): number => text.trim().split(" ").length;
const isShort = (form: string): boolean => partsOf(form) <= MOST_PARTS;
export const isTerm = (text: string): boolean =>
  text.length <= 100 && TERM.test(text) && text.split(/[/,]/).every(isShort);
export const isSingleTerm = (text: string): boolean => !text.includes(" ") && isTerm(text);
