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
function byFrequency(words: readonly Keys[], open: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    word.forEach((key, place) => word.indexOf(key) === place && counts.set(key, (counts.get(key) ?? 0) + 1));
  }
  for (const key of open) counts.delete(key);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

/** The misses that each of the words takes, if `first` is played and then always the commonest letter. */
export function missesTaken(words: readonly Keys[], open: readonly string[], first?: string): number[] {
  const letter = first ?? (words.length > 1 ? byFrequency(words, open)[0] : undefined);
  if (letter === undefined) return words.map(() => 0);
  return [...groupsBy(letter, words)].flatMap(([places, group]) =>
    missesTaken(group, [...open, letter]).map((misses) => misses + (places === 0 ? 1 : 0)),
  );
}

/** Only this many of the commonest letters are tried as the pick. */
const TRIED = 6;

export function adviseLetter(
  words: readonly Keys[],
  open: readonly string[],
  played?: string,
): { pick: string; cost: number; playedCost?: number } {
  const costOf = (letter: string): number =>
    missesTaken(words, open, letter).reduce((total, misses) => total + misses, 0) / words.length;
  const [best = { pick: "", cost: 0 }] = byFrequency(words, open)
    .slice(0, TRIED)
    .map((pick) => ({ pick, cost: costOf(pick) }))
    .sort((a, b) => a.cost - b.cost);
  if (played === undefined) return best;
  const isWasted = open.includes(played) || !words.some((word) => word.includes(played));
  return { ...best, playedCost: isWasted ? best.cost + 1 : costOf(played) };
}
