// Leaves out the doubtful entries that running text does not bear out.
import type { DictionaryEntry } from "./entry";
import type { ZipfLookup } from "./wordfreq";

export type Evidence = {
  rate?: ZipfLookup;
  seen: ReadonlySet<string>;
  /** The frequencies of the languages whose words stray into this one's text. */
  foreign: readonly ZipfLookup[];
  /** The capitalized words of the dictionaries read so far, in lower case, as a frequency list has them. */
  names: Set<string>;
};

/** Names and quoted words are about as frequent in other languages. A language's own word leads by this much. */
const OWN_ZIPF = 0.5;

/** Looks all doubtful words up at once, after the other entries, since each lookup starts a program. */
export function* borneOut(
  dictionary: Iterable<DictionaryEntry>,
  isPlayable: (word: string) => boolean,
  { rate, seen, foreign, names }: Evidence,
): Generator<DictionaryEntry> {
  const doubtful: DictionaryEntry[] = [];
  for (const entry of dictionary) {
    const isCapitalized = /^\p{Lu}/u.test(entry.word);
    if (entry.leastZipf === undefined) {
      if (isCapitalized && !entry.guessOnly && !entry.isOnlySeen) names.add(entry.word.toLowerCase());
      yield entry;
    } else if (!isCapitalized && isPlayable(entry.word)) doubtful.push(entry);
  }
  if (doubtful.length === 0) return;
  const words = [...new Set(doubtful.map(({ word }) => word))];
  const own = rate?.(words);
  const abroad = foreign.map((lookUp) => lookUp(words));
  yield* doubtful.filter(({ word, leastZipf }) => {
    const zipf = own?.get(word) ?? 0;
    const isAttested = leastZipf ? zipf >= leastZipf : zipf > 0 || seen.has(word);
    const isOwn = abroad.every((other) => !other.get(word) || zipf >= (other.get(word) ?? 0) + OWN_ZIPF);
    return isAttested && isOwn && !names.has(word);
  });
}
