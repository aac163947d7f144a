import { hash, shuffled } from "./hash";

test("a shuffle goes by each word's hash, and by the word where two hashes are equal", () => {
  const words = Array.from({ length: 200_000 }, (_, index) => `w${index * 7919}`).reverse();
  const ranks = new Map(words.map((word) => [word, hash(word, hash("seed"))]));
  expect(new Set(ranks.values()).size).toBeLessThan(words.length);
  const expected = words.toSorted((a, b) => ranks.get(a) - ranks.get(b) || (a < b ? -1 : 1));
  expect(shuffled(words, "seed").join()).toBe(expected.join());
});
