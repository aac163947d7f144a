import { shortlist } from "./shortlist";

test("keeps the answers, and the guesses whose letters split them", () => {
  const words = ["bat", "cat", "zzz", "tat", "bcz", "bzz"].map((word) => [...word]);
  expect(shortlist(words, 2, 4).map((keys) => keys.join(""))).toEqual(["bat", "cat", "bcz", "bzz"]);
  expect(shortlist(words, 2, 6)).toBe(words);
});
