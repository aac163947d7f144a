// Advice for Wordguess. A letter's cost is the mean number of misses still to come, if it is played
// and then always the letter that most of the words left have.

type Keys = readonly string[];

function groupsBy(letter: string, words: readonly Keys[]): Map<number, Keys[]> {
  const groups = new Map<number, Keys[]>();
  for (const word of words) {
    const places = word.reduce((bits, key) => bits * 2 + (key === letter ? 1 : 0), 0);
    const group = groups.get(places);
    if (group) group.push(word);
    else groups.set(places, [word]);
  }
  return groups;
}

/** The letters still to play, those that most words have first. */
export function byFrequency(words: readonly Keys[], open: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    word.forEach((key, place) => word.indexOf(key) === place && counts.set(key, (counts.get(key) ?? 0) + 1));
  }
  for (const key of open) counts.delete(key);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

function totalMisses(letter: string, words: readonly Keys[], before: readonly string[]): number {
  const open = [...before, letter];
  let total = 0;
  for (const [places, group] of groupsBy(letter, words)) {
    const [next] = group.length > 1 ? byFrequency(group, open) : [];
    total += (places === 0 ? group.length : 0) + (next === undefined ? 0 : totalMisses(next, group, open));
  }
  return total;
}

/** Only this many of the commonest letters are tried as the pick. */
const TRIED = 6;

export function adviseLetter(
  words: readonly Keys[],
  open: readonly string[],
  played?: string,
): { pick: string; cost: number; playedCost?: number } {
  const costOf = (letter: string): number => totalMisses(letter, words, open) / words.length;
  const [best = { pick: "", cost: 0 }] = byFrequency(words, open)
    .slice(0, TRIED)
    .map((pick) => ({ pick, cost: costOf(pick) }))
    .sort((a, b) => a.cost - b.cost);
  if (played === undefined) return best;
  const isWasted = open.includes(played) || !words.some((word) => word.includes(played));
  return { ...best, playedCost: isWasted ? best.cost + 1 : costOf(played) };
}
