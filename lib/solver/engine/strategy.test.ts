import fc from "fast-check";
import { findFault } from "@/bench/strategy-check";
import { disguised, optimum, wordLists, type WordLists } from "@/test/brute-force";
import type { Keys } from "./feedback";
import { findStrategy, type StrategyProblem, type Strategy } from "./strategy";

const words = (text: string): Keys[] => text.split(" ").map((word) => [...word]);
const linesOf = (result: Strategy | StrategyProblem): Keys[][] => ("lines" in result ? result.lines : []);

test.each(["quick", "best"] as const)("a %s strategy replays as a decision tree", (effort) => {
  fc.assert(
    fc.property(wordLists(60, 12), ({ scoring, goals, guesses }) => {
      const lines = linesOf(findStrategy(scoring, goals, guesses, effort));
      expect(findFault(scoring, goals, guesses, lines)).toBeUndefined();
      expect(lines.map((line) => line.at(-1))).toEqual(goals);
    }),
    { numRuns: 60 },
  );
});

test("best equals brute force on small lists", () => {
  fc.assert(
    fc.property(wordLists(16, 4), (lists) => {
      const lines = linesOf(findStrategy(lists.scoring, lists.goals, lists.guesses, "best"));
      expect(lines.flat()).toHaveLength(optimum(lists));
    }),
    // The search proves nothing, so this is a fixed sample and not a rule for every list.
    { seed: 3, numRuns: 150 },
  );
});

test("on other small lists, which follow SEED, best is above brute force for at most one list in 150", () => {
  const excess = fc
    .sample(wordLists(16, 4), 150)
    .map((lists) => bestLines(lists).flat().length - optimum(lists));
  expect(Math.min(...excess)).toBe(0);
  expect(excess.filter(Boolean).length).toBeLessThanOrEqual(1);
});

test("the groups of a large set are not counted into the next, smaller one", () => {
  const goals = words("aeaa daaa aafc gcfg aaaf faea ddbg bgea cfda");
  const guesses = [...goals, ...words("aaaa affa aada aaba aaab agaa ccfa adaa")];
  expect(linesOf(findStrategy("counts", goals, guesses, "best")).flat()).toHaveLength(19);
});

const bestLines = ({ scoring, goals, guesses }: WordLists): Keys[][] =>
  linesOf(findStrategy(scoring, goals, guesses, "best"));
/** Letters that are equally frequent in every place of both lists can be ranked only by chance. */
function countsTellLettersApart({ goals, guesses }: WordLists): boolean {
  const letters = [...new Set(guesses.flat())];
  const countsOf = (key: string): string =>
    [goals, guesses]
      .flatMap((list) => goals[0].map((_, place) => list.filter((word) => word[place] === key).length))
      .join();
  return new Set(letters.map(countsOf)).size === letters.length;
}
const twins = wordLists(40, 5)
  .filter(countsTellLettersApart)
  .chain((lists) => fc.tuple(fc.constant(lists), disguised(lists)));

test("the best total depends neither on the alphabet nor on the lists' order, when counts tell the letters apart", () => {
  fc.assert(
    fc.property(twins, ([lists, twin]) => {
      expect(bestLines(twin).flat()).toHaveLength(bestLines(lists).flat().length);
    }),
  );
});

test("best also breaks ties the same way, when counts tell the letters apart", () => {
  const goals = words("aa ab ac ad ba bb bc ca cb da");
  const lists: WordLists = { scoring: "counts", goals, guesses: [...goals, ...words("ee ef")] };
  // A word is identified by its letters' counts, which permuting the alphabet does not change.
  function outline(puzzle: WordLists): string[] {
    const letters = puzzle.guesses.flat();
    const count = (key: string): number => letters.filter((other) => other === key).length;
    return bestLines(puzzle)
      .map((line) => line.flat().map(count).join(" "))
      .sort();
  }
  fc.assert(
    fc.property(disguised(lists), (twin) => {
      expect(outline(twin)).toEqual(outline(lists));
    }),
  );
});

test("the replay catches a strategy that peeks, skips a goal or invents a word", () => {
  const goals = words("ab cd");
  expect(findFault("tiles", goals, [], [words("ab"), words("cd")])).toMatch(/cannot know/);
  expect(findFault("tiles", goals, [], [words("ab")])).toMatch(/no line/);
  expect(findFault("tiles", goals, [], [words("ad ab"), words("ad cd")])).toMatch(/not accepted/);
});

test("lists that cannot be solved are refused with a reason", () => {
  const many = Array.from({ length: 15_000 }, (_, index) => [String(index)]);
  expect(findStrategy("tiles", [], words("ab"), "quick")).toEqual({ reason: "no-goals" });
  expect(findStrategy("tiles", words("ab"), words("abc"), "quick")).toEqual({ reason: "mixed-lengths" });
  expect(findStrategy("tiles", words("abcdefghijklm"), [], "quick")).toEqual({
    reason: "too-long",
    limit: 12,
  });
  expect(findStrategy("tiles", many, [], "quick")).toEqual({ reason: "too-many-goals", limit: 14_142 });
});
