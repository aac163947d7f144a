/** A 32-bit hash of text. Every schedule and challenge code depends on it, so it must never change. */
export function hash(text: string, seed = 0x811c9dc5): number {
  let state = seed;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x9e3779b1);
    state ^= state >>> 15;
  }
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return (state ^ (state >>> 13)) >>> 0;
}

/** The words in an order that follows from the seed alone, whatever order they come in. */
export function shuffled(words: readonly string[], seed: string): string[] {
  const start = hash(seed);
  return words
    .map((word) => ({ word, rank: hash(word, start) }))
    .sort((a, b) => a.rank - b.rank || (a.word < b.word ? -1 : 1))
    .map(({ word }) => word);
}
