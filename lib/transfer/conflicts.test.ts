import fc from "fast-check";
import { english, gameWith } from "@/test/games";
import { makeRecord } from "../history/record";
import { recordedResult } from "../history/statistics";
import { additionsOf } from "./additions";
import { historyOf } from "./backup";
import { conflictsOf, streakChanges, without } from "./conflicts";

const record = (moves, at, options = {}) =>
  makeRecord(gameWith("beget", moves, { game: "colors", tries: 2, ...options }), at);
const history = (games, balances = []) => ({ ...historyOf([]), games, balances });
const [win, loss] = [record("stare beget", 2000), record("stare mound", 1000)];

test.each([
  ["an earlier loss against a win", win, loss, [true]],
  ["a later win against a loss", loss, win, [false]],
  [
    "a daily game against the same moves in the archive",
    record("beget", 2000, { mode: "archive" }),
    record("beget", 1),
    [true],
  ],
  ["a finished game against another that is begun", record("crane", 1), loss, [true]],
  ["the end of a game that is begun", record("stare", 1), loss, []],
  ["the start of a finished game", win, record("stare", 1), []],
  ["the same play at another time", win, record("stare beget", 1), []],
  ["a game against one that was only looked at", record("", 1, { difficulty: "easy" }), loss, []],
  ["another day's game", win, record("stare mound", 1, { number: 358 }), []],
])("importing %s", (_, mine, theirs, replaces) => {
  expect(conflictsOf([mine], [theirs]).map(({ wouldReplace }) => wouldReplace)).toEqual(replaces);
});

test("without the conflicts, an import changes no result and takes back no move", () => {
  const records = fc
    .tuple(
      fc.subarray(["stare", "mound", "beget"], { maxLength: 2 }),
      fc.nat(3),
      fc.constantFrom("daily", "archive"),
    )
    .map(([moves, at, mode]) => record(moves.join(" "), at, { mode }));
  fc.assert(
    fc.property(records, fc.array(records, { maxLength: 2 }), (mine, theirs) => {
      const { games } = additionsOf(history([mine]), history(theirs));
      const [after = mine] = without(games, conflictsOf([mine], theirs));
      expect(after.moves.slice(0, mine.moves.length)).toEqual(mine.moves);
      if (mine.result) expect(recordedResult(after, english)).toEqual(recordedResult(mine, english));
    }),
    { numRuns: 300 },
  );
});

test("the streak is given for each choice, with imported totals and the import's other games", () => {
  const totals = { version: 1, locale: "en", day: 357, wins: [0, 4], losses: 0, streak: 4, best: 4 };
  const practice = { mode: "practice", number: undefined, id: "a", game: "mastermind" };
  const mine = history([win, record("beget", 5, practice)], [totals]);
  const theirs = history([loss, record("beget", 5, { number: 358 }), record("stare mound", 1, practice)]);
  const resultOf = (each) => recordedResult(each, english);
  expect(
    streakChanges(mine, additionsOf(mine, theirs), conflictsOf(mine.games, theirs.games), {
      resultOf,
      today: 359,
    }),
  ).toMatchObject([{ game: "colors", kept: { streak: 6, best: 6 }, replaced: { streak: 0, best: 5 } }]);
});
