// How common a language's words are, by wordfreq or by a file of counts.
import { InputError } from "@/catalog/input-error";
import type { CountsSource, Sources } from "@/lib/language/sources";
import { readLines } from "./word-list";
import { frequentWords, wordfreq, type ZipfLookup } from "./wordfreq";

export type Frequencies = {
  rate: ZipfLookup;
  /** Up to `most` words of running text, the most frequent first. */
  ranked: (most: number) => string[];
};

/** A Zipf value is the logarithm of a word's count in this many words. */
const ZIPF_WORDS = 1e9;

function fromCounts(source: CountsSource): Frequencies {
  const pattern = new RegExp(source.match, "u");
  const counts = new Map<string, number>();
  let total = 0;
  for (const line of readLines(source)) {
    const groups = pattern.exec(line)?.groups;
    const word = groups?.word?.toLowerCase();
    const count = Number(groups?.count);
    if (!word || !(count > 0)) continue;
    counts.set(word, (counts.get(word) ?? 0) + count);
    total += count;
  }
  if (total === 0)
    throw new InputError(`${source.path} has no word with a count. Check "match" in language.json.`);
  const zipfOf = (word: string): number => {
    const count = counts.get(word.toLowerCase());
    return count ? Math.log10((count / total) * ZIPF_WORDS) : 0;
  };
  return {
    rate: (words) => new Map(words.map((word) => [word, zipfOf(word)])),
    ranked: (most) =>
      [...counts]
        .sort((a, b) => b[1] - a[1])
        .slice(0, most)
        .map(([word]) => word),
  };
}

/** The longest sequence goes first, so that `lj` is not taken for `l` and `j`. */
function transliterate(words: string[], table: Readonly<Record<string, string>>): string[] {
  const pairs = Object.entries(table).sort(([a], [b]) => b.length - a.length);
  return words.map((word) => pairs.reduce((text, [from, to]) => text.split(from).join(to), word));
}

export function frequenciesOf(sources: Sources): Frequencies | undefined {
  if (sources.counts) return fromCounts(sources.counts);
  const code = sources.wordfreq;
  if (!code) return undefined;
  // wordfreq transliterates the words that it is asked about, but not those that it lists.
  return {
    rate: wordfreq(code),
    ranked: (most) => transliterate(frequentWords(code, most), sources.transliterate ?? {}),
  };
}
