// Decides which of a dictionary's entries are words of the game. A capital marks a name or an abbreviation,
// unless the headword is a known common noun.
import type { DictionaryEntry } from "./entry";

export type WordFilter = {
  isPlayable: (word: string) => boolean;
  /** The capitalized headwords that are not names. */
  commonNouns: ReadonlySet<string>;
  /** Words to leave out, with the forms made from them. */
  excluded: ReadonlySet<string>;
  reject?: RegExp;
};

export type Selection = { words: Set<string>; headwords: Set<string> };

const CAPITAL = /[\p{Lu}\p{Lt}]/u;
const INVISIBLE = /\p{Cf}/gu;

function clean(text: string): string {
  return text.replace(INVISIBLE, "").normalize("NFC");
}

export function select(dictionary: Iterable<DictionaryEntry>, filter: WordFilter): Selection {
  const words = new Set<string>();
  const headwords = new Set<string>();
  for (const entry of dictionary) {
    const word = clean(entry.word);
    const headword = clean(entry.headword);
    const isName = CAPITAL.test(filter.commonNouns.has(headword) ? word.slice(1) : headword + word);
    if (isName || filter.excluded.has(headword) || filter.excluded.has(word)) continue;
    if (!words.has(word) && (filter.reject?.test(word) || !filter.isPlayable(word))) continue;
    words.add(word);
    if (word === headword && !entry.guessOnly && !entry.isOnlySeen) headwords.add(word);
  }
  return { words, headwords };
}
