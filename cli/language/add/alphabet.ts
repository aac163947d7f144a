// Works out a language's letters from its words.
import type { LetterRules } from "@/lib/letters/rules";

const RIGHT_TO_LEFT = ["Hebrew", "Arabic", "Syriac", "Thaana", "Nko", "Adlam"];
/**
 * Words in a script other than the list's main one are headings or mistakes. Scripts that mix, like Japanese's, are
 * not listed.
 */
const SCRIPTS = ["Latin", "Cyrillic", "Greek", "Armenian", "Georgian", ...RIGHT_TO_LEFT].map((name) => ({
  name,
  pattern: new RegExp(`\\p{Script=${name}}`, "u"),
}));

function scriptOf(letter: string): string | undefined {
  return SCRIPTS.find(({ pattern }) => pattern.test(letter))?.name;
}

export function directionOf(alphabet: readonly string[]): "ltr" | "rtl" {
  return alphabet.some((letter) => RIGHT_TO_LEFT.includes(scriptOf(letter) ?? "")) ? "rtl" : "ltr";
}

function conjunctsOf(letters: readonly string[], marks: readonly string[]): LetterRules["conjuncts"] {
  const segmenter = new Intl.Segmenter("en");
  const joins = (letter: string, mark: string): boolean =>
    [...segmenter.segment(letter + mark + letter)].length === 1;
  const virama = marks.find((mark) => letters.some((letter) => joins(letter, mark)));
  return virama === undefined
    ? undefined
    : { virama, consonants: letters.filter((letter) => joins(letter, virama)).join(" ") };
}

/**
 * Takes the characters, most common first. Nothing is folded: only a speaker can say which letters count as the
 * same.
 */
export function inferLetters(common: readonly string[]): LetterRules {
  const marks = common.filter((character) => /\p{M}/u.test(character)).sort();
  const bases = common.filter((character) => /\p{L}/u.test(character));
  const main = scriptOf(bases[0] ?? "");
  const letters = bases.filter((letter) => (scriptOf(letter) ?? main) === main).sort();
  return {
    alphabet: letters.join(" "),
    ...(marks.length > 0 && { marks: marks.join(" "), conjuncts: conjunctsOf(letters, marks) }),
  };
}
