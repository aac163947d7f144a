import fc from "fast-check";
import { readGoals, readLanguage } from "@/catalog/folder";
import { WordPlan } from "./word-plan";
import { dailyWords, isActive, schedule } from "./schedule";

const ONE_WORD_GAMES = ["mastermind", "colors", "wordguess"];
const goalsOf = (count, prefix = "w") =>
  Array.from({ length: count }, (_, index) => ({ spelling: prefix + index }));
const allGames = (seed, daily, days, other = []) =>
  ONE_WORD_GAMES.map((game) => schedule(seed, game, { daily, all: [...daily, ...other] }, days));
const changedDays = (before, after) =>
  before.flatMap((word, index) => (word === after[index] ? [] : [index + 1]));
const seeds = fc.string({ maxLength: 4 });

test("every round uses every word once, and no two games share a day's word", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 3, max: 30 }), (seed, count) => {
      const games = allGames(seed, goalsOf(count), count * 4);
      for (const words of games) {
        for (let start = 0; start < words.length; start += count)
          expect(new Set(words.slice(start, start + count)).size).toBe(count);
      }
      games[0].forEach((_, day) => expect(new Set(games.map((words) => words[day])).size).toBe(3));
    }),
    { numRuns: 300 },
  );
});

test("one or two goals still make a schedule", () => {
  expect(allGames("en", goalsOf(1), 2)).toEqual([
    ["w0", "w0"],
    ["w0", "w0"],
    ["w0", "w0"],
  ]);
  for (const words of allGames("en", goalsOf(2), 2)) expect([...words].sort()).toEqual(["w0", "w1"]);
});

test("the order of the file does not matter, but the language does", () => {
  expect(allGames("en", goalsOf(50).reverse(), 120)).toEqual(allGames("en", goalsOf(50), 120));
  expect(allGames("de", goalsOf(50), 50)).not.toEqual(allGames("en", goalsOf(50), 50));
});

test("retiring a goal gives its day the round's last word, and moves no other day unless two games collide", () => {
  fc.assert(
    // An edit on day 1 comes while the first rounds are still being planned, so there is no plan to patch.
    fc.property(seeds, fc.nat(59), fc.integer({ min: 2, max: 50 }), (seed, index, retired) => {
      const goals = goalsOf(60);
      const before = allGames(seed, goals, 60);
      const after = allGames(seed, goals.with(index, { ...goals[index], retired }), 55);
      const mended = before.map((words) =>
        words
          .slice(0, 55)
          .map((word, day) => (word === `w${index}` && day + 1 >= retired ? words[59] : word)),
      );
      const collides = mended[0].some((_, day) => new Set(mended.map((words) => words[day])).size < 3);
      const certain = (games) => games.map((words) => words.slice(0, collides ? retired - 1 : 55));
      expect(certain(after)).toEqual(certain(mended));
      after[0].forEach((_, day) => expect(new Set(after.map((words) => words[day])).size).toBe(3));
    }),
    { numRuns: 300 },
  );
});

test("retiring an English goal changes no other day of the round", () => {
  // Without the list's own dated edits, the round is as long as the list.
  const { daily: listed, all } = readGoals(readLanguage("en"));
  const daily = listed.filter(({ added, retired }) => !added && !retired);
  const [word] = dailyWords("en", "mastermind", { daily, all }, 500);
  const edited = daily.map((goal) => (goal.spelling === word ? { ...goal, retired: 400 } : goal));
  const [before, after] = [daily, edited].map((goals) =>
    schedule("en", "mastermind", { daily: goals, all }, daily.length - 1),
  );
  expect(changedDays(before, after)).toEqual([500]);
});

test("an added goal joins the end of the round", () => {
  const [before] = allGames("en", goalsOf(20), 20);
  const [after] = allGames("en", [...goalsOf(20), { spelling: "new", added: 5 }], 21);
  expect(after).toEqual([...before, "new"]);
});

test("goals of another length change no day of the word games", () => {
  const [before, after] = [[], goalsOf(9, "long")].map((other) => allGames("en", goalsOf(20), 100, other));
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
  expect(after[2]).toContain("long0");
});

test("whatever the edits, earlier days stay, only goals in use are drawn, and games differ", () => {
  const day = fc.option(fc.integer({ min: 1, max: 60 }), { nil: undefined });
  const withdrawnBeforeItsStart = [[28], [33, 31], [1], [undefined, 30], [undefined, 15]];
  fc.assert(
    fc.property(
      seeds,
      fc.array(fc.tuple(day, day), { maxLength: 15 }),
      fc.integer({ min: 1, max: 60 }),
      (seed, dates, cut) => {
        const edited = dates.map(([added, retired], index) => ({ spelling: `e${index}`, added, retired }));
        const goals = [...goalsOf(3), ...edited];
        const games = allGames(seed, goals, 80);
        games[0].forEach((_, index) => {
          const words = games.map((each) => each[index]);
          expect(
            goals.filter((goal) => words.includes(goal.spelling) && isActive(goal, index + 1)),
          ).toHaveLength(3);
        });
        const knownAtCut = goals
          .filter(({ added = 0, retired }) => added <= cut || retired <= cut)
          .map((goal) => ({ ...goal, retired: goal.retired <= cut ? goal.retired : undefined }));
        expect(allGames(seed, knownAtCut, cut)).toEqual(games.map((words) => words.slice(0, cut)));
      },
    ),
    { numRuns: 200, examples: [["", withdrawnBeforeItsStart, 32]] },
  );
});

test.each([1, 2])("with %i goals, the search for a swap never reads past days", (count) => {
  const plan = new WordPlan("seed");
  const words = goalsOf(count).map(({ spelling }) => spelling);
  plan.avoided = [{ words: Array(2000).fill("w0") }];
  let reads = 0;
  plan.words = new Proxy([], { get: (plan, key) => (reads++, plan[key]) });
  while (plan.words.length < 2000) plan.startRound(words);
  expect(reads).toBeLessThan(2000 * 50);
});

test("Herd has four words of its own each day, and an edit moves none of its past", () => {
  fc.assert(
    fc.property(
      seeds,
      fc.integer({ min: 8, max: 90 }),
      fc.integer({ min: 2, max: 60 }),
      (seed, count, retired) => {
        const herdOf = (daily) => schedule(seed, "herd", { daily, all: daily }, 80);
        const goals = goalsOf(count);
        const others = allGames(seed, goals, 80);
        herdOf(goals).forEach((words, day) =>
          expect(new Set([...words.split(" "), ...others.map((game) => game[day])]).size).toBe(7),
        );
        const edited = [{ ...goals[0], retired }, ...goals.slice(1), { spelling: "new", added: retired }];
        expect(herdOf(edited).slice(0, retired - 1)).toEqual(herdOf(goals).slice(0, retired - 1));
      },
    ),
  );
});

test("Herd's days stay as they are, and six goals are too few for it", () => {
  const [six, many] = [goalsOf(6), goalsOf(500)];
  expect(dailyWords("en", "herd", { daily: six, all: six }, 1)).toEqual([]);
  expect(dailyWords("en", "herd", { daily: many, all: many }, 3650).join(" ")).toBe("w406 w321 w299 w20");
});
