// A pack's words as tiles. They may have spaces and punctuation, and letters that the language lacks.
import { isTypable } from "../letters/keyboard";
import { createLetters, entries, type Letters, type Word } from "../letters/letters";
import type { LetterRules } from "../letters/rules";

/** `signs[n]` is shown before tile n, and the last one after the word. */
export type Spelled = { word: Word; signs: string[] };

/** `added` are the letters and marks that the language lacks. `needsLatin` adds all of a to z. */
export type Alphabet = { letters: Letters; own: Letters; added: string[]; needsLatin: boolean };

/** Unicode has the apostrophes ʹ ʻ ʼ as letters. */
const SIGN = /[^\p{L}\p{M}\p{Cf}]|[\u02b9-\u02bc]/u;
const LATIN = /\p{Script=Latin}/u;
const MARK = /\p{M}/u;
/** A sign keeps what rides on it, as an emoji does. */
const CHARACTERS = /[^\p{L}\p{M}\p{Cf}][\p{M}\p{Cf}]*|./gsu;

function isSign(character: string, letters: Letters): boolean {
  return SIGN.test(character) && !isTypable(character, letters);
}

export function withoutSigns(text: string, letters: Letters): string {
  return text.replace(CHARACTERS, (character) => (isSign(character, letters) ? "" : character));
}

export function spell(text: string, letters: Letters): Spelled {
  const word = letters.read(withoutSigns(text, letters));
  const signs = Array.from({ length: word.tiles.length + 1 }, () => "");
  for (const { 0: character, index } of text.matchAll(CHARACTERS)) {
    if (!isSign(character, letters)) continue;
    const before = letters.read(withoutSigns(text.slice(0, index), letters));
    signs[Math.min(before.tiles.length, word.tiles.length)] += character;
  }
  return { word, signs };
}

export function lackedIn(text: string, own: Letters): string[] {
  const { tiles } = own.read(withoutSigns(text, own));
  return tiles.flatMap((tile) => (own.isTile(tile) ? [] : [...tile].filter((one) => !isTypable(one, own))));
}

function widen(locale: string, rules: LetterRules, texts: readonly string[], isLatin: boolean): Alphabet {
  // Latin letters stand for themselves in a Latin word, also where they are the way to type another script.
  const lettered = isLatin ? { ...rules, romanization: undefined } : rules;
  // A pack has no readings, and its words may be of any language, so characters and keys are just what they are.
  const ownRules = rules.syllables ? { alphabet: "" } : { ...lettered, telex: undefined };
  const own = createLetters(locale, ownRules);
  const lacked = texts.flatMap((text) => lackedIn(text, own));
  const needsLatin = isLatin && !own.alphabet.some((key) => LATIN.test(key));
  const added = [...new Set([...lacked, ...(needsLatin ? "abcdefghijklmnopqrstuvwxyz" : "")])].sort();
  const letters = createLetters(locale, {
    ...ownRules,
    alphabet: [ownRules.alphabet, ...added.filter((one) => !MARK.test(one))].join(" "),
    marks: [...entries(rules.marks), ...added.filter((one) => MARK.test(one))].join(" "),
  });
  return { letters, own, added, needsLatin };
}

/** The function that gives each of these words its alphabet. Latin words and the others have one each. */
export function alphabetsFor(
  locale: string,
  rules: LetterRules,
  texts: readonly string[],
): (text: string) => Alphabet {
  const alphabetOf = (isLatin: boolean): Alphabet =>
    widen(
      locale,
      rules,
      texts.filter((text) => LATIN.test(text) === isLatin),
      isLatin,
    );
  const [latin, other] = [alphabetOf(true), alphabetOf(false)];
  return (text) => (LATIN.test(text) ? latin : other);
}
