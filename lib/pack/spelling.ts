// A pack's words as tiles. They may have spaces and punctuation, and letters that the language lacks.
import { isTypable } from "../letters/keyboard";
import { createLetters, entries, type Letters, type Word } from "../letters/letters";
import type { LetterRules } from "../letters/rules";
import { PACK_LIMITS } from "./pack";

/** `signs[n]` is shown before tile n, and the last one after the word. */
export type Spelled = { word: Word; signs: string[] };

/** `added` are the letters and marks that the language lacks. `needsLatin` adds all of a to z. */
export type Alphabet = {
  letters: Letters;
  own: Letters;
  added: string[];
  isLatin: boolean;
  needsLatin: boolean;
};

/** Unicode has the apostrophes ʹ ʻ ʼ as letters. */
const SIGN = /[^\p{L}\p{M}\p{Cf}]|[\u02b9-\u02bc]/u;
const LATIN = /\p{Script=Latin}/u;
const MARK = /\p{M}/u;
/** A sign includes the marks and joiners after it, as in an emoji. */
const CHARACTERS = /[^\p{L}\p{M}\p{Cf}][\p{M}\p{Cf}]*|./gsu;

function isSign(character: string, letters: Letters): boolean {
  return SIGN.test(character) && !isTypable(character, letters);
}

export function withoutSigns(text: string, letters: Letters): string {
  return text.replace(CHARACTERS, (character) => (isSign(character, letters) ? "" : character));
}

export function fitsBoard({ word: { tiles }, signs }: Spelled): boolean {
  const { fewestTiles, mostTiles } = PACK_LIMITS;
  return (
    tiles.length >= fewestTiles &&
    tiles.length <= mostTiles &&
    [...signs.join("")].length <= PACK_LIMITS.signs
  );
}

/** Placing each sign is slow, so a word that is too long for any board gets them all at its start. */
export function spell(text: string, { letters, own }: Alphabet): Spelled {
  const word = letters.read(withoutSigns(text, own));
  const found = [...text.matchAll(CHARACTERS)].filter(([character]) => isSign(character, own));
  const fits = fitsBoard({ word, signs: found.map(([character]) => character) });
  const signs = Array.from({ length: word.tiles.length + 1 }, () => "");
  for (const { 0: character, index } of found) {
    const before = fits ? letters.read(withoutSigns(text.slice(0, index), own)).tiles.length : 0;
    signs[Math.min(before, word.tiles.length)] += character;
  }
  return { word, signs };
}

export function lackedIn(text: string, own: Letters): string[] {
  const { tiles } = own.read(withoutSigns(text, own));
  return tiles.flatMap((tile) => (own.isTile(tile) ? [] : [...tile].filter((one) => !isTypable(one, own))));
}

function ownRulesOf(rules: LetterRules, isLatin: boolean): LetterRules {
  // A pack has no readings, and its words may be of any language, so characters and keys are just what they are.
  if (rules.syllables) return { alphabet: "" };
  // Latin letters stand for themselves in a Latin word, also where they are the way to type another script.
  return { ...rules, telex: undefined, ...(isLatin && { romanization: undefined, series: undefined }) };
}

/** The language's letters and these further ones, for the Latin words of a pack or for the others. */
export function alphabetOf(
  locale: string,
  rules: LetterRules,
  isLatin: boolean,
  lacked: Iterable<string> = [],
): Alphabet {
  const ownRules = ownRulesOf(rules, isLatin);
  const own = createLetters(locale, ownRules);
  const needsLatin = isLatin && !own.alphabet.some((key) => LATIN.test(key));
  const added = [...new Set([...(needsLatin ? "abcdefghijklmnopqrstuvwxyz" : ""), ...lacked])].sort();
  const letters = createLetters(locale, {
    ...ownRules,
    alphabet: [ownRules.alphabet, ...added.filter((one) => !MARK.test(one))].join(" "),
    marks: [...entries(rules.marks), ...added.filter((one) => MARK.test(one))].join(" "),
  });
  return { letters, own, added, isLatin, needsLatin };
}

/** Collects the letters that words lack. The alphabet is settled when it is first asked for. */
type Collector = { learn: (text: string) => void; alphabet: () => Alphabet };

function collector(locale: string, rules: LetterRules, isLatin: boolean): Collector {
  const own = createLetters(locale, ownRulesOf(rules, isLatin));
  const lacked = new Set<string>();
  let alphabet: Alphabet | undefined;
  return {
    learn: (text) => lackedIn(text, own).forEach((one) => lacked.add(one)),
    alphabet: () => (alphabet ??= alphabetOf(locale, rules, isLatin, lacked)),
  };
}

/** The function that gives a word its collector. Latin words and the others have one each. */
export function collectors(locale: string, rules: LetterRules): (text: string) => Collector {
  const [latin, other] = [collector(locale, rules, true), collector(locale, rules, false)];
  return (text) => (LATIN.test(text) ? latin : other);
}
