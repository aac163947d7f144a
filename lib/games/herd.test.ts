import fc from "fast-check";
import { anyWord, english, gameWith } from "@/test/games";
import { parseShareText } from "../share/parse-share";
import { makeShareText } from "../share/share-text";
import { herd } from "./herd";
import { giveUp, outcome, play, triesSpent, view } from "./play";

const ANSWERS = "mound stare begin climb";
const game = (moves, options = {}) => gameWith(ANSWERS, moves, { game: "herd", tries: 9, ...options });

test("the tries are those of Colors, or of Mastermind Letters for counts, and one for each further board", () => {
  const language = { mastermind: 10, colors: 6, wordguess: 8 };
  expect([
    herd.tries(language, 4, {}),
    herd.tries(language, 8, {}),
    herd.tries(language, 2, { counts: true }),
  ]).toEqual([9, 13, 11]);
});

test("a guess is scored on every board until that is solved", () => {
  const { boards } = view(game("stare round"));
  expect(boards.map(({ rows, isSolved }) => [rows.length, isSolved])).toEqual([
    [2, false],
    [1, true],
    [2, false],
    [2, false],
  ]);
  expect(boards[0].rows[1].tiles.map(({ mark }) => mark)).toEqual(["miss", "bull", "bull", "bull", "bull"]);
});

test("a view gives no answer away before the end, and counts mark no tile", () => {
  expect(JSON.stringify(view(game("round")))).not.toMatch(/"m"|mound|stare/);
  expect(view(game("round", { counts: true })).boards[0].rows[0].tiles.some(({ mark }) => mark)).toBe(false);
  expect(view(giveUp(game("stare"))).boards.map(({ missed }) => missed?.join(""))).toEqual([
    "mound",
    undefined,
    "begin",
    "climb",
  ]);
});

test("hard solves the boards in order, and takes an early word again only in its turn", () => {
  const hard = (moves) => game(moves, { difficulty: "hard" });
  expect(herd.solvedAfter(hard("stare mound"))).toEqual([2, undefined, undefined, undefined]);
  expect(play(hard("stare"), english.read("stare"), anyWord).refusal).toEqual({ reason: "repeated" });
  expect(play(hard("stare mound"), english.read("stare"), anyWord)).toHaveProperty("game");
  expect(outcome(hard("stare mound stare begin climb"))).toBe("won");
});

test("the share text has a row for each board", () => {
  expect(makeShareText(game("stare round mound climb begin"), { direction: "ltr" })).toBe(
    "Wordherd Herd EN 359 5/9\n\n⬜⬜🟩\n🟩\n⬜⬜⬜⬜🟩\n⬜⬜⬜🟩",
  );
});

test("any game's share text reads back, and a changed score does not", () => {
  const guesses = fc.shuffledSubarray([
    ...ANSWERS.split(" "),
    ..."round crane light fuzzy about other".split(" "),
  ]);
  fc.assert(
    fc.property(
      guesses,
      fc.constantFrom("easy", "hard"),
      fc.constantFrom("ltr", "rtl"),
      (words, difficulty, direction) => {
        const ended = giveUp(
          words.reduce(
            (now, word) => play(now, english.read(word), anyWord).game ?? now,
            game("", { difficulty }),
          ),
        );
        const text = makeShareText(ended, { direction });
        const [{ result, problem }] = parseShareText(text);
        expect([result.game, result.tries, problem]).toEqual([
          "herd",
          outcome(ended) === "won" ? triesSpent(ended) : undefined,
          undefined,
        ]);
        expect([...parseShareText(text.replace(/ \w\/9/, " 3/9"))][0].problem).toBeDefined();
      },
    ),
    { numRuns: 300 },
  );
});
