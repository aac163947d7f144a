import fc from "fast-check";
import { readGoals, readLanguage } from "@/catalog/folder";
import { english } from "@/test/games";
import { GAME_IDS } from "../games/game";
import { draw, practicePool } from "./practice";
import { dailyWords } from "./schedule";

const goals = readGoals(readLanguage("en"));
const pool = (kind) => practicePool("en", goals, kind, 359, english);

test("no word repeats until the deck is used up, nor right after", () => {
  fc.assert(
    fc.property(fc.nat(), fc.uniqueArray(fc.string(), { minLength: 2 }), (seed, words) => {
      let deck = { seed };
      const drawn = [...words, ...words].map(() => (deck = draw(deck, words)).last);
      for (const round of [drawn.slice(0, words.length), drawn.slice(words.length)])
        expect(round.sort()).toEqual([...words].sort());
      expect(drawn[words.length]).not.toBe(drawn[words.length - 1]);
    }),
  );
});

test("today's words are never practised", () => {
  for (const game of GAME_IDS)
    for (const word of dailyWords("en", game, goals, 359))
      expect(pool({ game: "wordguess" })).not.toContain(word);
});

test.each([4, 5, 6, 7, 8])("English has practice words of %i letters, isograms too", (length) => {
  const words = pool({ game: "mastermind", length, isograms: true });
  expect(words.length).toBeGreaterThan(150);
  expect(words.filter((word) => new Set(word).size !== length || word.length !== length)).toEqual([]);
});
