import fc from "fast-check";
import { readGoals, readLanguage } from "@/catalog/folder";
import { readWordFile } from "@/catalog/word-files";
import { anyWord, english, gameWith } from "@/test/games";
import { withNotes } from "../games/notes";
import { outcome, play, view } from "../games/play";
import { score } from "../games/score";
import { makeWordFile, parseWordFile } from "../language/word-file";
import { followNotes } from "../notes/follow";
import { knowledgeOf } from "./coach";
import { TASKS } from "./tasks";
import { wordsLeft } from "./words-left";

const listed = parseWordFile(readWordFile(readLanguage("en"), 5), english);
// The coach counts the goals of a game's own day, and these are the same on every day.
const words = { ...listed, goals: listed.goals.filter(({ added, retired }) => !added && !retired) };
const goal = fc.constantFrom(...words.goals.map(({ spelling }) => spelling));
const run = (task, game) => TASKS[task](game, knowledgeOf(game, words, english));

test("a first-guess win is all luck", () => {
  const { moves, luck, line } = run("review", gameWith("beget", "beget"));
  expect([moves[0].before, moves[0].after, luck, line.at(-1)]).toEqual([words.goals.length, 1, 100, "beget"]);
});

test("a review is the same when the game was also reviewed after each move", () => {
  const moves = ["stare", "tears", "clink", "mound"];
  const game = gameWith("mound", moves.join(" "));
  const knowledge = { ...knowledgeOf(game, words, english), verdicts: new Map() };
  for (const count of [1, 2, 3]) TASKS.review(gameWith("mound", moves.slice(0, count).join(" ")), knowledge);
  const kept = knowledge.verdicts.size;
  expect(TASKS.review(game, knowledge)).toEqual(run("review", game));
  expect(knowledge.verdicts.size).toBe(kept + 1);
});

test("a lost game names the contradicted row, and a useless guess gets the lowest skill", () => {
  const { moves, line } = run("review", gameWith("mound", "stare tears clink", { tries: 7 }));
  expect(moves[1]).toMatchObject({
    skill: 0,
    contradicts: { row: 1 },
    before: moves[0].after,
    after: moves[0].after,
  });
  expect(moves[0].contradicts).toBeUndefined();
  expect(moves[0].skill).toBeGreaterThan(80);
  expect([line.at(-1), line.length <= 7]).toEqual(["mound", true]);
});

test("with one word left the pick is that word", () => {
  const { moves } = run("review", gameWith("beget", "stare eight begin mound beget", { game: "colors" }));
  expect(moves[2].words).toEqual(["beget"]);
  expect(moves.slice(3)).toMatchObject([
    { before: 1, pick: "beget", skill: 0 },
    { before: 1, pick: "beget", skill: 100, luck: undefined },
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
  expect(run("review", { ...gameWith("beget"), gaveUp: true })).toMatchObject({
    moves: [],
    line: expect.arrayContaining(["beget"]),
    lineWins: true,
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
        left: [possible.length],
        proved: provable,
      });
    }),
    { numRuns: 40 },
  );
});

test("no key of the answer is shown as absent by the game's own marks", () => {
  const absent = (game, notes) => {
    const noted = withNotes(view(game, notes ? [] : run("deduce", game).proved), notes);
    const { keys } = followNotes(noted, notes, false).boards[0];
    return Object.keys(keys).filter((key) => keys[key] === "miss");
  };
  expect(absent(gameWith("banal", "hello"))).not.toContain("l");
  expect([["-"], ["-...-"]].map((rows) => absent(gameWith("banal", "label"), { rows }))).toEqual([[], ["l"]]);
  fc.assert(
    fc.property(
      goal,
      fc.array(
        goal.filter((word) => new Set(word).size < 5),
        { minLength: 1, maxLength: 3 },
      ),
      (answer, moves) => {
        expect(absent(gameWith(answer, moves.join(" "))).filter((key) => answer.includes(key))).toEqual([]);
      },
    ),
    { numRuns: 40 },
  );
});

test("hard Wordguess is reviewed by its own rules", () => {
  const { line, moves } = run(
    "review",
    gameWith("sneak", "e a s n k", { game: "wordguess", difficulty: "hard" }),
  );
  expect(line.length).toBeLessThanOrEqual(5);
  // After `e` and `a` only `t` keeps the best chance.
  expect(moves.map(({ skill }) => skill === 100)).toEqual([true, true, false, false, true]);
  const doomed = run("review", gameWith("sneak", "e a s n q", { game: "wordguess", difficulty: "hard" }));
  expect(doomed.moves.at(-1).skill).toBe(0);
});

test("the coach's line keeps to the tries, and says whether it wins", () => {
  const { line, lineWins } = run("review", gameWith("mound", "stare tears", { tries: 2 }));
  expect([line.length, lineWins]).toEqual([2, false]);
});

test("neither the words left nor a pick is a blocked word", () => {
  const list = parseWordFile(
    makeWordFile(["batch", "catch", "hatch", "latch", "match"], [{ spelling: "mound" }], english, {
      blocked: ["batch"],
    }),
    english,
  );
  const game = gameWith("latch", "match hatch", { game: "colors", mode: "challenge" });
  const { moves, line } = TASKS.review(game, knowledgeOf(game, list, english));
  expect([moves[1].after, moves[1].words]).toEqual([3, ["catch", "latch"]]);
  expect([...moves.map(({ pick }) => pick), ...line]).not.toContain("batch");
});

test("several boards are reviewed together, and the coach solves them in time", () => {
  const herd = (moves, options = {}) =>
    gameWith("mound stare begin climb", moves, { game: "herd", tries: 9, ...options });
  const { moves, lineWins } = run("review", herd("stare fuzzy mound climb begin"));
  expect([moves[0].before, lineWins]).toEqual([4 * words.goals.length, true]);
  expect(moves[1].skill).toBeLessThan(moves[0].skill);
  expect(run("deduce", herd("stare round")).left[1]).toBe(1);
  expect(run("hint", herd("stare mound begin clink", { difficulty: "hard" }))).toBe("stare");
});

test("on the last try the hint can win, and the review prefers a word that could", () => {
  const colors = (moves) => gameWith("latch", moves, { game: "colors", tries: 6 });
  const { moves } = run("review", colors("batch catch crane audio queue ample"));
  expect(moves[4].words).toContain(run("hint", colors("batch catch crane audio queue")));
  expect(moves[5]).toMatchObject({ skill: 0, chances: { played: 0, best: 1 / moves[5].before } });
  expect(run("rate", colors("batch catch crane audio queue latch")).moves[5].skill).toBe(100);
});

test.each(["normal", "hard"])("rare letters get next to no skill in %s Wordguess", (difficulty) => {
  const long = parseWordFile(readWordFile(readLanguage("en"), 7), english);
  const game = gameWith("nervous", "z x j w", { game: "wordguess", difficulty, tries: 8 });
  const { moves } = TASKS.rate(game, knowledgeOf(game, long, english));
  expect(Math.max(...moves.map(({ skill }) => skill))).toBeLessThan(20);
});

test("a word that has solved its board is not among the words left", () => {
  const game = gameWith("mound stare begin climb", "stare mound begin climb", { game: "herd", tries: 9 });
  const { moves } = run("rate", game);
  expect([moves[2].words, moves[2].after]).toEqual([["climb"], moves[3].before]);
});

test.each([
  ["tiles", {}],
  ["counts", { counts: true }],
  ["order", { difficulty: "hard" }],
])("with no try to spare on boards of many words, the hint can solve one: %s", (_, options) => {
  const game = gameWith("mound stare begin climb", "fuzzy", { game: "herd", tries: 5, ...options });
  const left = wordsLeft(game, knowledgeOf(game, words, english).answers);
  const due = options.difficulty ? left[0] : left.flat();
  expect(due.map(({ spelling }) => spelling)).toContain(run("hint", game));
  const { moves } = run("rate", { ...game, moves: [...game.moves, english.read("funny")] });
  expect(moves[1].skill).toBe(0);
});

test("a game that can no longer be won still gets a useful hint", () => {
  const herd = gameWith("mound stare", "round pound bound found hound sound wound", {
    game: "herd",
    tries: 8,
  });
  expect(run("hint", herd)).toBe("mound");
  expect(run("hint", gameWith("sneak", "e a q z", { game: "wordguess", difficulty: "hard" }))).toMatch(
    /[^eaqz]/,
  );
});

test("a word outside the sample of a long list is still judged as one that can win", () => {
  for (const move of words.spellings.slice(1, 4)) {
    const game = gameWith("geese", move, { mode: "challenge", tries: 1 });
    expect(run("rate", game).moves[0].skill).toBe(100);
  }
});

test.each(["प्रतिक्रिया", "पदयात्रा", "चित्रकला"])(
  "no hint for %s is a letter that its conjuncts already show",
  (answer) => {
    const hindi = readLanguage("hi");
    const lexicon = { letters: hindi.letters, find: (word) => word };
    let game = gameWith(answer, "", { locale: "hi", game: "wordguess", tries: 20 });
    const list = { goals: readGoals(hindi).daily, spellings: [], blocked: new Set() };
    const knowledge = knowledgeOf(game, list, hindi.letters);
    while (outcome(game) === "playing") {
      const played = play(game, hindi.letters.read(TASKS.hint(game, knowledge)), lexicon);
      expect(played).toHaveProperty("game");
      game = played.game;
    }
  },
);
