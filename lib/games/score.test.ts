import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { cases } from "@/test/cases";
import { makePattern, score } from "./score";

test.each(cases("scoring"))(
  "$locale: $guess against $answer ($why)",
  ({ locale, answer, guess, bulls, cows, pattern }) => {
    const { letters } = readLanguage(locale);
    const scored = score(letters.read(answer).keys, letters.read(guess).keys);
    expect([scored.bulls, scored.cows, makePattern(scored)]).toEqual([Number(bulls), Number(cows), pattern]);
  },
);

test("the counts are symmetric, and add up to the letters that the words share", () => {
  const word = fc.array(fc.constantFrom(..."abcd"), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(word, word, (one, other) => {
      const copies = (keys, key) => keys.filter((each) => each === key).length;
      const shared = [..."abcd"].reduce(
        (sum, key) => sum + Math.min(copies(one, key), copies(other, key)),
        0,
      );
      const { bulls, cows } = score(one, other);
      expect(bulls + cows).toBe(shared);
      expect(score(other, one)).toMatchObject({ bulls, cows });
    }),
  );
});
