import fc from "fast-check";
import { optimum, wordLists } from "@/test/brute-force";
import { advise, type Keys } from "./advise";

const words = (text: string): Keys[] => text.split(" ").map((word) => [...word]);

test("with few answers, the pick and both costs are the true ones", () => {
  fc.assert(
    fc.property(wordLists(10, 4), fc.array(fc.constantFrom(..."abz"), { minLength: 4 }), (lists, letters) => {
      const { scoring, goals, guesses } = lists;
      const played = letters.slice(0, goals[0]?.length);
      const { pick, cost, playedCost } = advise(
        scoring,
        goals.map((keys) => [...keys]),
        guesses,
        played,
      );
      expect(guesses).toContain(pick);
      expect(cost).toBe(optimum(lists) / goals.length);
      expect(cost).toBe(optimum(lists, pick) / goals.length);
      expect(playedCost).toBe(optimum(lists, played) / goals.length);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test("the last answer is the pick", () => {
  expect(advise("tiles", words("cat"), words("dog cat"), [..."dog"])).toEqual({
    pick: [..."cat"],
    cost: 1,
    playedCost: 2,
  });
});

test("a guess that can win takes a tie, but not a loss", () => {
  const guesses = words("bch bat cat hat mat");
  expect(advise("tiles", words("bat cat hat"), guesses)).toEqual({ pick: [..."bat"], cost: 2 });
  expect(advise("tiles", words("bat cat hat mat"), guesses)).toEqual({ pick: [..."bch"], cost: 2 });
});
