// Coverage: how many words of a folder's `sample.txt`, which had no part in making its list, are accepted.
import { blockedBy } from "@/lib/language/word-file";
import { identity, type Word } from "@/lib/letters/letters";
import { readGuesses, readOptionalWords, type Language } from "./folder";
import { readBlocked } from "./word-files";

export function readSample({ folder, letters }: Language): Word[] {
  return readOptionalWords(folder, "sample.txt").map(letters.read);
}

/** Such as "96% of 150". Undefined for a folder without a sample. */
export function coverageOf(language: Language, guesses: readonly Word[]): string | undefined {
  const sample = readSample(language);
  if (sample.length === 0) return undefined;
  const accepted = new Set(guesses.map(identity));
  const count = sample.filter((word) => accepted.has(identity(word))).length;
  return `${Math.floor((100 * count) / sample.length)}% of ${sample.length}`;
}

/** The sample's words that are listed as they are spelled there, have the daily length and are not blocked. */
export function readEverydayWords(language: Language): string[] {
  const listed = new Set(readGuesses(language));
  const isBlocked = blockedBy(readBlocked(language), language.letters);
  return readSample(language)
    .filter(({ spelling, tiles }) => listed.has(spelling) && tiles.length === language.settings.length)
    .filter((word) => !isBlocked(word))
    .map(({ spelling }) => spelling);
}
