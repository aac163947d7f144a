// Finds a word and its clue in one piece of text.
import { LETTERS, partsOf, withoutMarker } from "./cells";

/** A hyphen needs a space beside it, or `well-known` would split. `(adj.)` may stand for a dash. */
export const DASH =
  /(?:\s|(?<!-))(?:-+>|=>|[=＝–—→])|\s-+(?!\p{L}{1,3}(?:\s[-–—]|$))|(?<!-)-+\s|(?<=\((?:n|v|adj|adv|noun|verb)\.?\)) (?=\p{L})/u;
export const COLON = /[:：]/;
export const STRONG_SIGN = new RegExp(`${DASH.source}|${COLON.source}|\t`, "u");
const NOTE = /\s?[(（[]([^()（）[\]]*)[)）\]]| (\/[^\s/]+\/)$/g;
const COMMA = /[,;，、،]/;

/** Hides what is in brackets or quotes, so that a sign in there splits nothing. */
export function masked(text: string): string {
  return text.replace(/\((?![a-z.]+\))[^()]*\)|(?<!\p{L})"[^"]*"/gu, (inner) => "x".repeat(inner.length));
}

export function splitOnce(text: string, sign: RegExp): string[] {
  const found = sign.exec(masked(text));
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

/** Whether the commas part forms of one word, as in `el profesor, la profesora`, and not a word from its clue. */
export const listsForms = (text: string): boolean => new Set(text.split(", ").map(partsOf)).size === 1;

/** Takes `1. cat (noun) - a pet` apart. With `hasClue`, a comma belongs to the word. */
export function glossOf(cell = "", hasClue = false): { word: string; clue: string; notes: string[] } {
  if (LETTERS.test(cell)) return { word: cell, clue: "", notes: [] };
  const text = withoutMarker(cell);
  const strong = splitOnce(text, STRONG_SIGN);
  const keepsCommas = hasClue || (strong.length > 1 && listsForms(strong[0] ?? ""));
  const [head = "", clue = ""] =
    keepsCommas || !COMMA.test(masked(strong[0] ?? "")) ? strong : splitOnce(text, COMMA);
  const notes = [...head.trim().matchAll(NOTE)].map(([, note, sound = ""]) => note ?? sound).filter(Boolean);
  return { word: head.trim().replace(NOTE, "").trim(), clue: clue.trim(), notes };
}

export const wordIn = (cell?: string): string => glossOf(cell).word;
