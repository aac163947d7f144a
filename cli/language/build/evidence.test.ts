import { borneOut } from "./evidence";

const rates = (table) => (words) => new Map(words.map((word) => [word, table[word] ?? 0]));

function kept(leastZipf) {
  const dictionary = ["Anna", "anna", "mailen", "about", "rare", "seen", "never", "x"].map((word) => ({
    word,
    headword: word,
    leastZipf: word === "Anna" ? undefined : leastZipf,
  }));
  const evidence = {
    rate: rates({ anna: 5, mailen: 3.7, about: 4, rare: 1.5, x: 5 }),
    names: new Set(),
    seen: new Set(["seen"]),
    foreign: [rates({ mailen: 1.2, about: 6.4 })],
  };
  return [...borneOut(dictionary, (word) => word.length > 1, evidence)].map(({ word }) => word).join(" ");
}

test("a doubtful word needs its frequency, and is no name or quoted word", () => {
  expect(kept(3)).toBe("Anna mailen");
  expect(kept(0)).toBe("Anna mailen rare seen");
  expect(kept(undefined)).toBe("Anna anna mailen about rare seen never x");
});
