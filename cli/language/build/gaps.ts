// The most frequent words that a guess list lacks, which show where it needs work.
import type { Language } from "@/catalog/folder";
import { identity } from "@/lib/letters/letters";
import { playableIn } from "./playable";

const TESTED = 1000;

export type Coverage = { tested: number; missing: string[] };

/** Tests the most frequent words of the daily length, less those excluded as names, foreign words or mistakes. */
export function gapsIn(
  language: Language,
  frequent: readonly string[],
  guesses: Iterable<string>,
  excluded: readonly string[],
): Coverage {
  const { letters, settings } = language;
  const keysOf = (word: string): string => identity(letters.read(word));
  const isPlayable = playableIn({ letters, settings: { ...settings, otherLengths: [] } });
  const accepted = new Set([...guesses].map(keysOf));
  const aside = new Set(excluded.map(keysOf));
  const tested = frequent
    .filter((word) => isPlayable(word) && (accepted.has(keysOf(word)) || !aside.has(keysOf(word))))
    .slice(0, TESTED);
  return { tested: tested.length, missing: tested.filter((word) => !accepted.has(keysOf(word))) };
}
