import fc from "fast-check";
import { score } from "../../games/score";
import { buildFeedback } from "./feedback";

const lists = fc.integer({ min: 1, max: 12 }).chain((length) => {
  const word = fc.array(fc.constantFrom("a", "b", "ñ", "कि"), { minLength: length, maxLength: length });
  return fc.tuple(fc.array(word, { minLength: 1 }), fc.array(word, { minLength: 1 }));
});

test.each(["tiles", "counts"] as const)("the codes of %s equal the game's scores", (scoring) => {
  fc.assert(
    fc.property(lists, ([answers, others]) => {
      const guesses = [...answers, ...others];
      const { codes, stride, codeCount } = buildFeedback(scoring, answers, guesses);
      answers.forEach((answer, row) => {
        const expected = guesses.map((guess) => {
          const { bulls, cows, marks } = score(answer, guess);
          if (scoring === "counts") return bulls * (answer.length + 1) + cows;
          return marks.reduce((sum, mark, place) => sum + { miss: 0, cow: 1, bull: 2 }[mark] * 3 ** place, 0);
        });
        expect([...codes.subarray(row * stride, row * stride + guesses.length)]).toEqual(expected);
        expect(Math.max(...expected)).toBeLessThan(codeCount);
      });
    }),
    { numRuns: 200 },
  );
});
