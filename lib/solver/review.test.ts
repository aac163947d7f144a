import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { readWordFile } from "@/catalog/word-files";
import { anyWord, english, gameWith } from "@/test/games";
import { outcome, play } from "../game/play";
import { score } from "../game/score";
import { parseWordFile } from "../language/word-file";
import { knowledgeOf } from "./coach";
import { TASKS } from "./tasks";

const words = parseWordFile(readWordFile(readLanguage("en"), 5), english);
const goal = fc.constantFrom(...words.goals.map(({ spelling }) => spelling));
const run = (task, game) => TASKS[task](game, knowledgeOf(game, words, english));

test("a first-guess win is all luck", () => {
  const { moves, luck, line } = run("review", gameWith("beget", "beget"));
  expect([moves[0].before, moves[0].after, luck, line.at(-1)]).toEqual([words.goals.length, 1, 100, "beget"]);
});

test("a lost game names the contradicted row, and an idle guess gets the lowest skill", () => {
  const { moves, line } = run("review", gameWith("mound", "stare tears clink", { tries: 3 }));
  expect(moves[1]).toMatchObject({ skill: 0, contradicts: 1, before: moves[0].after, after: moves[0].after });
  expect(moves[0].contradicts).toBeUndefined();
  expect(moves[0].skill).toBeGreaterThan(80);
  expect([line.at(-1), line.length <= 7]).toEqual(["mound", true]);
});

test("with one word left the pick is that word", () => {
  const { moves } = run("review", gameWith("beget", "stare eight begin mound beget", { game: "colors" }));
  expect(moves[2].words).toEqual(["beget"]);
  expect(moves.slice(3)).toMatchObject([
    { before: 1, pick: "beget", skill: 0 },
    { before: 1, pick: "beget", skill: 100, luck: 50 },
  ]);
});

test("a challenge whose word is no goal counts every listed word", () => {
  const { moves, line } = run("review", gameWith("geese", "stare geese", { mode: "challenge" }));
  expect([moves[0].before, moves[1].words, line.at(-1)]).toEqual([
    words.spellings.length,
    ["geese"],
    "geese",
  ]);
});

test("a game given up at once still gets the coach's line", () => {
  expect(run("review", { ...gameWith("beget"), gaveUp: true })).toEqual({
    moves: [],
    line: expect.arrayContaining(["beget"]),
  });
});

test("Wordguess is reviewed by letters", () => {
  const { moves, line } = run("review", gameWith("beget", "e q t b g", { game: "wordguess" }));
  expect(moves.map(({ skill }) => skill > 70)).toEqual([true, false, true, true, true]);
  expect(outcome(gameWith("beget", line.join(" "), { game: "wordguess", tries: 8 }))).toBe("won");
});

test("in a hard or traditional game the hint is an allowed guess", () => {
  const variant = fc.constantFrom(
    { difficulty: "hard" },
    { difficulty: "hard", game: "colors" },
    { isograms: true },
  );
  fc.assert(
    fc.property(goal, goal, variant, (answer, move, options) => {
      fc.pre(answer !== move && new Set(answer).size === 5);
      const game = gameWith(answer, move, options);
      expect(play(game, english.read(run("hint", game)), anyWord)).toHaveProperty("game");
    }),
    { numRuns: 25 },
  );
});

test("easy marks exactly what the scores prove, and nothing false", () => {
  const all = words.goals.map(({ spelling }) => [...spelling]);
  const counts = (answer, move) => [score(answer, [...move]).bulls, score(answer, [...move]).cows].join();
  fc.assert(
    fc.property(goal, fc.array(goal, { minLength: 1, maxLength: 4 }), (answer, moves) => {
      const possible = all.filter((word) =>
        moves.every((move) => counts(word, move) === counts([...answer], move)),
      );
      const provable = moves.map((move) =>
        score([...answer], [...move]).marks.map((real, place) =>
          possible.every((word) => score(word, [...move]).marks[place] === real) ? real : undefined,
        ),
      );
      expect(run("deduce", gameWith(answer, moves.join(" ")))).toEqual({
        left: possible.length,
        proved: provable,
      });
    }),
    { numRuns: 40 },
  );
});
