// The value of --alphabet: a whole alphabet, or keys to add to the one that the words show.
import { InputError } from "@/catalog/input-error";
import { createLetters, entries } from "@/lib/letters/letters";
import type { LetterRules } from "@/lib/letters/rules";
import { lowerCase } from "./word-source";

const LONGEST_KEY = 4;

export function parseAlphabet(text: string | undefined, code: string): string[] {
  if (text === undefined) return [];
  const keys = [...new Set(entries(text.replace(/[,;]/g, " ")).map((key) => lowerCase(key, code)))];
  const misfit = keys.find((key) => !/^[\p{L}'][\p{L}\p{M}']*$/u.test(key) || [...key].length > LONGEST_KEY);
  if (keys.length === 0 || misfit !== undefined)
    throw new InputError(
      `--alphabet takes letters with spaces between them, as in --alphabet "a ch e ng", not "${misfit ?? text}".`,
    );
  // A tile grows letter by letter, through keys only.
  const letters = createLetters(code, { alphabet: keys.join(" ") });
  const split = keys.find((key) => !/\p{M}/u.test(key) && letters.read(key).tiles.length > 1);
  if (split !== undefined)
    throw new InputError(
      `--alphabet: "${split}" can be one tile only if "${split.slice(0, -1)}" is one too. Add that.`,
    );
  return keys;
}

/** Keys that cover most of the words' letters are taken to be the whole alphabet. */
export function isWholeAlphabet(keys: readonly string[], words: readonly string[]): boolean {
  const known = new Set(
    keys.filter((key) => [...key].length === 1 || /\p{M}/u.test(key)).flatMap((key) => [...key]),
  );
  const step = Math.ceil(words.length / 2000);
  const letters = words.flatMap((word, index) => (index % step === 0 ? (word.match(/\p{L}/gu) ?? []) : []));
  return letters.filter((letter) => known.has(letter)).length > 0.6 * letters.length;
}

/** The words less their digraphs, so that a letter which comes only in one gets no key of its own. */
export function withoutDigraphs(words: readonly string[], keys: readonly string[]): readonly string[] {
  const digraphs = keys.filter((key) => [...key].length > 1).sort((a, b) => b.length - a.length);
  if (digraphs.length === 0) return words;
  const pattern = new RegExp(digraphs.join("|"), "gu");
  return words.map((word) => word.replace(pattern, " "));
}

/** The letters that are no key but a part of one, as `g` is of `ng` in Māori, each with that key. */
export function partsOfDigraphs(alphabet: readonly string[]): Map<string, string> {
  const parts = alphabet.flatMap((key) => [...key].map((part): [string, string] => [part, key]));
  return new Map(parts.filter(([part]) => !alphabet.includes(part) && !/\p{M}/u.test(part)).reverse());
}

/** A digraph is typed letter by letter, and only a language's own letters type. So each part folds to its key. */
export function withTypableDigraphs(rules: LetterRules): LetterRules {
  const fold = { ...rules.fold };
  const folded = Object.values(fold).flatMap(entries);
  for (const [part, key] of partsOfDigraphs(entries(rules.alphabet)))
    if (!folded.includes(part)) fold[key] = [...entries(fold[key]), part].join(" ");
  return Object.keys(fold).length > 0 ? { ...rules, fold } : rules;
}
