import type { Settings } from "@/lib/language/settings";
import type { LetterRules } from "@/lib/letters/rules";
import { createLetters } from "@/lib/letters/letters";
import { playableIn } from "./playable";

function playable(rules: LetterRules, row: string, words: string[]): string[] {
  const settings: Settings = {
    name: "Test",
    englishName: "Test",
    direction: "ltr",
    letters: rules,
    keyboards: [{ name: "Test", rows: [row] }],
    length: 2,
    otherLengths: [4],
    tries: { mastermind: 10, colors: 6, wordguess: 8 },
  };
  return words.filter(playableIn({ settings, letters: createLetters("en", rules) }));
}

test("a word has one of the lengths", () => {
  expect(playable({ alphabet: "a b" }, "a b", ["a", "ab", "aba", "abba"])).toEqual(["ab", "abba"]);
});

test("every letter needs a key, or folds to one", () => {
  const rules = { alphabet: "a b c", fold: { a: "á" } };
  expect(playable(rules, "a b", ["áb", "àb", "ac", "a'"])).toEqual(["áb"]);
});

test("a mark needs a key of its own", () => {
  const rules = { alphabet: "क म", marks: "ा ि" };
  expect(playable(rules, "क म ा", ["काम", "किम", "ाक"])).toEqual(["काम"]);
});
