import type { Keys } from "./feedback";

/**
 * The answers, then as many other guesses as make `count` words: those whose letters come nearest to being
 * in half of the answers. For lists whose whole feedback table would not fit in memory.
 */
export function shortlist(words: readonly Keys[], answerCount: number, count: number): readonly Keys[] {
  if (words.length <= count) return words;
  const answers = words.slice(0, answerCount);
  const holders = new Map<string, number>();
  for (const keys of answers) for (const key of new Set(keys)) holders.set(key, (holders.get(key) ?? 0) + 1);
  const balance = (key: string): number => (holders.get(key) ?? 0) * (answerCount - (holders.get(key) ?? 0));
  const others = words
    .slice(answerCount)
    .map((keys) => ({ keys, worth: [...new Set(keys)].reduce((sum, key) => sum + balance(key), 0) }))
    .sort((a, b) => b.worth - a.worth);
  return [...answers, ...others.slice(0, count - answerCount).map(({ keys }) => keys)];
}
