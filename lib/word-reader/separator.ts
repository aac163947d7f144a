// The first guess at a list's separator: the one that most lines suggest.
import { hasMarker, isNumber, isTerm, tidy, withoutMarker } from "./cells";
import { COLON, DASH, listsForms, masked, splitOnce, STRONG_SIGN } from "./gloss";
import { isTitle } from "./headings";
import { COMMAS, NEXT_NUMBER, withDots } from "./rows";
import type { Separator } from "./types";

const SAMPLE_CHARACTERS = 100_000;

/** A program's separator if the line has one, else the first that a person typed. */
function voteOf(whole: string): Separator | undefined {
  const line = masked(withoutMarker(whole.trim())).replace(/[\s,;:：]{1,9}$/, "");
  if (hasMarker(whole) && NEXT_NUMBER.test(line)) return "numbers";
  // Several words on a line, each with its clue.
  const isPair = (part: string): boolean => part.split(STRONG_SIGN).length === 2;
  for (const sign of [";", ","] as const)
    if (line.split(sign).length > (line.includes("\t") ? 2 : 1) && line.split(sign, 9).every(isPair))
      return sign;
  if (line.includes("\t")) return "\t";
  if (/;\S/.test(line)) return ";";
  const [[forms = "", clue], [label = "", rest = ""]] = [splitOnce(line, DASH), splitOnce(line, COLON)];
  if (clue && forms.includes(", ") && listsForms(forms)) return "dash";
  const places = new Map([...COMMAS, ";" as const, "|" as const].map((one) => [one, line.indexOf(one)]));
  places.set("dash", line.search(DASH));
  if (!isTitle(label) || !rest.includes(",")) places.set("colon", line.search(COLON));
  return [...places].filter(([, place]) => place >= 0).sort((a, b) => a[1] - b[1])[0]?.[0];
}

/** A wide gap, a word with its count, or more words than a phrase has. */
function isSpaced(whole: string, fewest: number): boolean {
  const line = withoutMarker(tidy(whole));
  const words = line.split(" ").filter((part) => !isNumber(part));
  if (line.includes("\t") || (words.length === 1 && line.includes(" "))) return true;
  return words.length >= fewest && words.every(isTerm);
}

export function guessSeparator(text: string): Separator {
  const lines = withDots(text.slice(0, SAMPLE_CHARACTERS)).match(/^(?!#[a-z]).*\S.*/gm) ?? [];
  const body = lines.filter((line, index) => index > 2 || !isTitle(line)).map((line) => line.slice(0, 2000));
  const votes = new Map<Separator, number>();
  for (const vote of body.map(voteOf))
    // Other signs are also found inside a cell, so a few tabs outweigh them.
    if (vote) votes.set(vote, (votes.get(vote) ?? 0) + (vote === "\t" ? 3 : 1));
  const [best, count = 0] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  const spaced = body.filter((line) => isSpaced(line, body.length === 1 ? 3 : 5)).length;
  if (spaced > Math.max(count, body.length / 2)) return " ";
  return best ?? (body.some(hasMarker) ? "numbers" : "\t");
}
