// A simple player of Wordguess, who always plays the letter that most of the words left have.
import { placesOf, type Word } from "../letters/letters";

/** A word that could be the answer, and its tiles that are still hidden, as bits. */
type Candidate = { word: Word; hidden: number };

/** By the places that the letter would show, as they stand after it. */
function groupsBy(letter: string, candidates: readonly Candidate[]): Map<number, Candidate[]> {
  const groups = new Map<number, Candidate[]>();
  for (const { word, hidden } of candidates) {
    const places = placesOf(letter, word);
    const group = groups.get(places) ?? [];
    groups.set(places, group);
    group.push({ word, hidden: hidden & ~places });
  }
  return groups;
}

function commonestLetter(candidates: readonly Candidate[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { word, hidden } of candidates)
    for (const key of new Set(word.keys.filter((_, place) => hidden & (1 << place))))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function missesOf(candidates: readonly Candidate[], misses: number): [Word, number][] {
  const letter = candidates.length > 1 ? commonestLetter(candidates) : undefined;
  if (letter === undefined) return candidates.map(({ word }) => [word, misses]);
  return [...groupsBy(letter, candidates)].flatMap(([places, group]) =>
    missesOf(group, misses + (places === 0 ? 1 : 0)),
  );
}

/** The misses that each of the words takes. */
export function missesTaken(words: readonly Word[]): Map<Word, number> {
  return new Map(
    missesOf(
      words.map((word) => ({ word, hidden: 2 ** word.keys.length - 1 })),
      0,
    ),
  );
}
