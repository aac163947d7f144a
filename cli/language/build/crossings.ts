// Generates possible words, for a dictionary that can check words but not list them.

/** The words, and each one's first half joined to the second half of any that has its length and middle letter. */
export function withCrossings(words: readonly string[]): string[] {
  const groups = new Map<string, { starts: Set<string>; ends: Set<string> }>();
  for (const word of words) {
    const middle = Math.floor(word.length / 2);
    const key = `${word.length} ${word[middle]}`;
    const group = groups.get(key) ?? { starts: new Set(), ends: new Set() };
    groups.set(key, group);
    group.starts.add(word.slice(0, middle));
    group.ends.add(word.slice(middle));
  }
  return [...groups.values()].flatMap(({ starts, ends }) =>
    [...starts].flatMap((start) => [...ends].map((end) => start + end)),
  );
}
