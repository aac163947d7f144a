// All that a board needs to know of a pack's word. It does not give the word away, so a racer may have it.
import * as v from "valibot";
import { shuffled } from "../puzzle/hash";
import type { PackWord } from "./puzzles";
import { lackedIn, withoutSigns } from "./spelling";

const MOST_KEYS = 40;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

export const OutlineSchema = v.object({
  clue: v.string(),
  /** The spaces and punctuation before each tile, and after the last. */
  signs: v.array(v.string()),
  /** Letters that the language lacks. */
  keys: v.array(v.string()),
  isLatin: v.boolean(),
  isAllForeign: v.boolean(),
  isRightToLeft: v.boolean(),
  /** Whether the word and its pack seem to be in the page's language. */
  isNative: v.boolean(),
});

export type Outline = v.InferOutput<typeof OutlineSchema>;

/** The letters of the pack's other words are there too, so that the keys do not give this one away. */
function addedKeys({ text, alphabet: { own, added } }: PackWord): string[] {
  const needed = new Set(lackedIn(text, own));
  const others = shuffled(added, text).filter((key) => !needed.has(key));
  return [...needed, ...others.slice(0, Math.max(0, MOST_KEYS - needed.size))].sort();
}

function isNative({ text, alphabet: { own } }: PackWord, texts: readonly string[]): boolean {
  const isOwn = (one: string): boolean => lackedIn(one, own).length === 0;
  const hasMarks = (one: string): boolean => /\P{ASCII}/u.test(withoutSigns(one, own));
  return isOwn(text) && (texts.some((one) => hasMarks(one) && isOwn(one)) || texts.every(isOwn));
}

/** `texts` are all the words of the pack. */
export function outlineOf(word: PackWord, texts: readonly string[]): Outline {
  const { clue, signs, text, alphabet } = word;
  const { own, isLatin } = alphabet;
  return {
    clue,
    signs,
    keys: addedKeys(word),
    isLatin,
    isAllForeign: !own.read(withoutSigns(text, own)).tiles.some(([first = ""]) => own.isTile(first)),
    isRightToLeft: RIGHT_TO_LEFT.test(word.word.tiles[0] ?? ""),
    isNative: isNative(word, texts),
  };
}
