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

/** More than any list has goals, and few enough to fit beside a 32-bit rank in a double. */
const PLACES = 2 ** 21;

/** The words in an order that follows from the seed alone, whatever order they come in. */
export function shuffled(words: readonly string[], seed: string): string[] {
  const start = hash(seed);
  // Rank and place share one number, since a typed array sorts several times faster than objects do.
  const ranked = Float64Array.from(words, (word, place) => hash(word, start) * PLACES + place).sort();
  const rankOf = (at: number): number => Math.floor((ranked[at] ?? 0) / PLACES);
  const order: string[] = [];
  for (let index = 0; index < ranked.length; index++) {
    const word = words[(ranked[index] ?? 0) % PLACES] ?? "";
    let at = index;
    // Equal ranks go by the words themselves.
    for (; at > 0 && rankOf(at - 1) === rankOf(index) && word < (order[at - 1] ?? ""); at--)
      order[at] = order[at - 1] ?? "";
    order[at] = word;
  }
  return order;
}
