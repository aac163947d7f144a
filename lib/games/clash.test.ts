import fc from "fast-check";
import { translator } from "@/catalog/strings";
import { anyWord, english, gameWith } from "@/test/games";
import { describeRefusal } from "./describe";
import { COUNTS, TILES } from "./feedback";
import { play } from "./play";

test.each([
  ["colors", "ditto", "stout", "hotel", "it needs a second T"],
  ["colors", "ditto", "stare", "mound", "it needs the letter T"],
  ["colors", "ditto", "dream", "today", "D must be in place 1"],
  [
    "mastermind",
    "mound",
    "stare",
    "crown",
    "against “stare” it must score 0 bulls and 0 cows, not 0 bulls and 1 cow",
  ],
])("hard %s for %s, after %s, tells %s: %s", (game, answer, earlier, guess, why) => {
  const { refusal } = play(
    gameWith(answer, earlier, { game, difficulty: "hard" }),
    english.read(guess),
    anyWord,
  );
  expect(describeRefusal(refusal, translator("en"), english)).toBe(`That does not fit row 1: ${why}`);
});

test("a guess has a clash exactly when it could not be the answer", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcd"), minLength: 4, maxLength: 4 }).map(english.read);
  fc.assert(
    fc.property(fc.constantFrom(COUNTS, TILES), word, word, word, (feedback, answer, earlier, guess) => {
      const fits = feedback.of(answer, earlier) === feedback.of(guess, earlier);
      expect(feedback.clash(answer, earlier, guess) === undefined).toBe(fits);
    }),
    { numRuns: 2000 },
  );
});
