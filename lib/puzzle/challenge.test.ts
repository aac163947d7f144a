import fc from "fast-check";
import { makeChallengeCode, parseChallengeCode } from "./challenge";

const words = fc.string({ unit: fc.constantFrom(..."abcñßשלम्"), minLength: 1, maxLength: 16 });

test("links that were sent keep their word", () => {
  expect(parseChallengeCode("en", "4wadn2et9bt6552")).toBe("beget");
});

test("a code gives its word back, in its own language only", () => {
  fc.assert(
    fc.property(words, (word) => {
      const code = makeChallengeCode("es", word);
      expect([
        parseChallengeCode("es", code),
        parseChallengeCode("es", code.toUpperCase()),
        parseChallengeCode("de", code),
      ]).toEqual([word, word, undefined]);
    }),
  );
});

test("a damaged or cut-off code gives no word", () => {
  fc.assert(
    fc.property(words, fc.nat(), fc.string({ maxLength: 2 }), (word, at, junk) => {
      const code = makeChallengeCode("en", word);
      const place = at % code.length;
      const damaged = code.slice(0, place) + junk + code.slice(place + 1);
      expect(parseChallengeCode("en", code.slice(0, place))).toBeUndefined();
      expect(parseChallengeCode("en", damaged)).toBe(damaged.toLowerCase() === code ? word : undefined);
    }),
    { numRuns: 1000 },
  );
});
