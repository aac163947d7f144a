import fc from "fast-check";
import { DEFINITIONS } from "../games/definitions";
import { DIFFICULTIES, GAME_IDS } from "../games/game";
import { makeDayText } from "./day-text";
import { parseShareText } from "./parse-share";

const read = (text) => [...parseShareText(text)];

test("a day is one line, and its link a second", () => {
  const scores = [
    { game: "mastermind", tries: 5, allowed: 10, difficulty: "normal" },
    { game: "colors", allowed: 6, difficulty: "hard" },
  ];
  expect(makeDayText({ locale: "pt-BR", number: 412, scores }, "https://example.org/pt-BR/today")).toBe(
    "Wordherd PT-BR 412 · Mastermind 5/10 · Colors X/6*\nhttps://example.org/pt-BR/today",
  );
});

const scoreOf = (game) =>
  fc.record({
    game: fc.constant(game),
    tries: fc.option(fc.integer({ min: DEFINITIONS[game].boardCount.daily, max: 7 }), { nil: undefined }),
    allowed: fc.integer({ min: 8, max: 30 }),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    isArchive: fc.constantFrom(undefined, true),
  });
const days = fc.record({
  locale: fc.constantFrom("en", "he", "pt-BR", "zh-Hant"),
  number: fc.integer({ min: 1, max: 99_999 }),
  scores: fc.subarray([...GAME_IDS], { minLength: 1 }).chain((games) => fc.tuple(...games.map(scoreOf))),
});

test("any day reads back, also where a chat has changed its spaces", () => {
  fc.assert(
    fc.property(days, fc.constantFrom(" ", "\u00a0", "\n", " \u200e"), (day, space) => {
      const text = `so: ${makeDayText(day, "https://example.org/1/2").replaceAll(" ", space)} 🟩🟩🟩`;
      const { locale, number, scores } = day;
      expect(read(text).map(({ result, problem }) => [result, problem])).toEqual(
        scores.map((score) => [{ ...score, locale, number, rows: [] }, undefined]),
      );
    }),
  );
});

test("a reader of single results finds no header of its own in it", () => {
  const single = /Wordherd\s+(Mastermind|Colors|Wordguess|Herd)/i;
  fc.assert(fc.property(days, (day) => !single.test(makeDayText(day))));
});

test.each([
  ["Colors 0/6", "impossible"],
  ["Colors 7/6", "impossible"],
  ["Colors X/0", "impossible"],
  ["Herd 3/9", "impossible"],
  ["Wordguess 8/8", "impossible"],
  ["Wordguess 0/5*", "impossible"],
  ["Colors 6/6", undefined],
  ["Herd 4/9", undefined],
  ["Wordguess 0/8", undefined],
  ["Wordguess 5/5\\*", undefined],
])("%s is %s", (part, problem) => {
  expect(read(`Wordherd EN 9 · ${part}`).map((share) => share.problem)).toEqual([problem]);
});

test("an unknown game hides no other, and single results around a day keep their rows", () => {
  const text =
    "Wordherd Colors EN 8 1/6\n🟩🟩\nWordherd EN 9 · Ladder 2/4 · Herd 8/9\nWordherd Colors EN 7 1/6\n🟩🟩";
  expect(read(text).map(({ result, problem }) => [result.game, result.number, problem])).toEqual([
    ["colors", 8, undefined],
    ["herd", 9, undefined],
    ["colors", 7, undefined],
  ]);
});
