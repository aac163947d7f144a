import fc from "fast-check";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { readBlocked } from "@/catalog/word-files";
import { createLetters } from "../letters/letters";
import { splitList } from "./split-list";
import { wholeList } from "./whole-list";
import { makeWordFile, parseWordFile } from "./word-file";
import { partedList } from "./word-parts";

/** The start of a real list, where words have all their neighbours, as one file and in parts. */
function listsOf(code: string, anyGuess = false) {
  const language = readLanguage(code);
  // A page's letters know no list.
  const letters = createLetters(code, language.settings.letters);
  const goals = readGoals(language).daily.slice(0, 300);
  const blocked = readBlocked(language);
  const guesses = [...readGuesses(language).slice(0, 3000), ...blocked];
  const options = { blocked, anyGuess, longestWhole: 5000 };
  const plain = parseWordFile(makeWordFile(guesses, goals, letters, options), letters)!;
  const files = splitList(guesses, goals, letters, options).map((text) => parseWordFile(text, letters)!);
  const fresh = (asked: number[] = []) =>
    partedList(files[0], async (part) => (asked.push(part), files[part]));
  return { letters, plain, files, fresh };
}

describe.each(["en", "fr", "he", "hu", "ml", "am", "th", "ja", "vi", "zh"])("%s in parts", (code) => {
  const { letters, plain, files, fresh } = listsOf(code, code === "hu");
  const listed = fc
    .oneof(fc.constantFrom(...plain.spellings), fc.constantFrom(...plain.goals.map((goal) => goal.spelling)))
    .map(letters.read);
  const typedWords = fc
    .tuple(listed, listed, fc.nat(5))
    .map(([word, other, way]) =>
      letters.read(
        [
          word.spelling,
          word.tiles.join(""),
          word.keys.join(""),
          word.written ?? word.tiles.toReversed().join(""),
          word.written?.replace(/.$/u, other.written![0]) ?? word.tiles.with(-1, other.tiles[0]).join(""),
          word.tiles.with(0, other.tiles[0]).join(""),
        ][way],
      ),
    );

  test("a word is judged as by the plain list, with one part at most", async () => {
    expect(files.length).toBeGreaterThan(3);
    const whole = await wholeList(fresh(), letters);
    await fc.assert(
      fc.asyncProperty(typedWords, async (typed) => {
        const asked: number[] = [];
        const list = fresh(asked);
        if (!list.find(typed)) await list.missing(typed);
        expect([list.find(typed), whole.find(typed)]).toEqual([plain.find(typed), plain.find(typed)]);
        expect(asked.length).toBeLessThan(2);
      }),
      { numRuns: 400 },
    );
  });

  test("the parts make up the plain list, in its order", async () => {
    const { spellings, goals, blocked } = await wholeList(fresh(), letters);
    expect([spellings, goals, blocked]).toEqual([plain.spellings, plain.goals, plain.blocked]);
  });

  test("a goal needs no part", () => {
    const list = fresh();
    expect(plain.goals.filter(({ spelling }) => !list.find(letters.read(spelling)))).toEqual([]);
  });
});

test("typing a word asks for its own part and no other", () => {
  const { letters, plain, files, fresh } = listsOf("en");
  for (const spelling of plain.spellings.filter((_, index) => index % 101 === 50)) {
    const asked: number[] = [];
    const list = fresh(asked);
    for (let end = 0; end <= spelling.length; end++) list.expect(letters.read(spelling.slice(0, end)));
    expect([...new Set(asked)].map((part) => files[part].spellings.includes(spelling))).toEqual([true]);
  }
});

test("a part that failed is still missing, and is asked for again", async () => {
  const { letters, plain, files } = listsOf("en");
  const typed = plain.spellings.map(letters.read).find((word) => !files[0].hasTiles(word))!;
  let isOnline = false;
  const list = partedList(files[0], async (part) => (isOnline ? files[part] : Promise.reject(new Error())));
  await expect(list.missing(typed)).rejects.toThrow();
  isOnline = true;
  await list.missing(typed);
  expect([list.find(typed), list.missing(typed)]).toEqual([typed, undefined]);
});
