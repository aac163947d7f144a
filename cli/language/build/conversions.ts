// Hunspell's OCONV table. Korean's has a row for each of 11,172 syllables, too many to try one after another.

export type Conversion = { from: string; to: string };

/** Rewrites a word from left to right, by the longest row that fits at each place. */
export function converter(conversions: readonly Conversion[]): (word: string) => string {
  if (conversions.length === 0) return (word) => word;
  const table = new Map(conversions.map(({ from, to }) => [from, to]));
  const longest = conversions.reduce((most, { from }) => Math.max(most, from.length), 1);
  return (word) => {
    let converted = "";
    for (let start = 0; start < word.length;) {
      let end = Math.min(start + longest, word.length);
      while (end > start + 1 && !table.has(word.slice(start, end))) end--;
      const piece = word.slice(start, end);
      converted += table.get(piece) ?? piece;
      start = end;
    }
    return converted;
  };
}
