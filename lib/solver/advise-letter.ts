// Advice for Wordguess. A letter is judged by playing it, and then always the letter that most of the words
// left have: by the misses that this takes or, in a hard game, by the words that it wins in time.
import { placesOf } from "../letters/letters";
import type { Word } from "../letters/letters";

/** A word that could be the answer, and its tiles that are still hidden, as bits. */
type Candidate = { word: Word; hidden: number };

/** Only this many of the commonest letters are tried as the pick. */
const TRIED = 6;

function candidatesOf(words: readonly Word[], open: readonly string[]): Candidate[] {
  return words.map((word) => ({
    word,
    hidden: open.reduce((bits, letter) => bits & ~placesOf(letter, word), 2 ** word.keys.length - 1),
  }));
}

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

function hiddenKeys({ word, hidden }: Candidate): Set<string> {
  return new Set(word.keys.filter((_, place) => hidden & (1 << place)));
}

/** The letters still hidden, those that most words have first. */
function byFrequency(candidates: readonly Candidate[]): string[] {
  const counts = new Map<string, number>();
  for (const candidate of candidates)
    for (const key of hiddenKeys(candidate)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

function missesOf(candidates: readonly Candidate[], first?: string): number[] {
  const letter = first ?? (candidates.length > 1 ? byFrequency(candidates)[0] : undefined);
  if (letter === undefined) return candidates.map(() => 0);
  return [...groupsBy(letter, candidates)].flatMap(([places, group]) =>
    missesOf(group).map((misses) => misses + (places === 0 ? 1 : 0)),
  );
}

/** The misses that each of the words takes. */
export function missesTaken(words: readonly Word[]): number[] {
  return missesOf(candidatesOf(words, []));
}

function withinReach(candidates: readonly Candidate[], tries: number): Candidate[] {
  return candidates.filter((candidate) => hiddenKeys(candidate).size <= tries);
}

/** How many of the words are uncovered when every letter costs one of the tries. */
function winsOf(candidates: readonly Candidate[], tries: number, first?: string): number {
  const alive = withinReach(candidates, tries);
  const letter = first ?? byFrequency(alive)[0];
  if (letter === undefined) return alive.length;
  let wins = 0;
  for (const group of groupsBy(letter, alive).values()) wins += winsOf(group, tries - 1);
  return wins;
}

/** `tries` is given in a hard game. A cost is then the chance of losing, and else the mean number of misses. */
export function adviseLetter(
  words: readonly Word[],
  open: readonly string[],
  { played, tries }: { played?: string; tries?: number },
): { pick: string; cost: number; playedCost?: number } {
  const candidates = candidatesOf(words, open);
  const alive = withinReach(candidates, tries ?? Infinity);
  const isRace = tries !== undefined && alive.length > 0;
  const costOf = (letter: string): number =>
    isRace
      ? 1 - winsOf(alive, tries, letter) / words.length
      : missesOf(candidates, letter).reduce((total, misses) => total + misses, 0) / words.length;
  const [best = { pick: "", cost: 0 }] = byFrequency(isRace ? alive : candidates)
    .slice(0, TRIED)
    .map((pick) => ({ pick, cost: costOf(pick) }))
    .sort((a, b) => a.cost - b.cost);
  if (played === undefined) return best;
  const uncovers = candidates.some(({ word, hidden }) => placesOf(played, word) & hidden);
  const isWasted = !uncovers || (isRace && costOf(played) === 1);
  return { ...best, playedCost: isWasted ? best.cost + 1 : costOf(played) };
}
