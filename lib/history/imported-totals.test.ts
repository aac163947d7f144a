import fc from "fast-check";
import { sourcesOf } from "./imported-totals";
import { ANOTHER_GAME, planBackup, planTotals } from "./totals-plan";
import { dailyStatistics } from "./statistics";

const big = {
  version: 1,
  locale: "en",
  day: 20,
  wins: [1, 9, 30, 40, 20, 10],
  losses: 10,
  streak: 23,
  best: 30,
};
const small = { ...big, wins: [0, 1, 4, 6, 2, 1], losses: 2, streak: 3, best: 7 };
const older = { ...big, day: 21, wins: [1, 9, 29, 40, 20, 10], streak: 22 };
const newer = { ...big, day: 23, wins: [1, 9, 31, 40, 20, 10], losses: 11, streak: 1 };
const typed = { ...big, wins: [], otherWins: 110 };

const importAll = (...arrivals) =>
  arrivals.reduce((mine, one) => [...mine, ...planTotals(mine, [one], {}).additions], []);
const played = (balances) => dailyStatistics([], 20, balances).played;
const win = (number) => ({ mode: "daily", number, won: true, tries: 4 });

test("of balances that name no source, a later state replaces the earlier, while other games add up", () => {
  const first = { version: 1, locale: "en", day: 20, wins: [0, 1, 4], losses: 2, streak: 3, best: 4 };
  const later = { ...first, day: 21, wins: [0, 2, 4], streak: 4 };
  const others = [
    { ...first, wins: [1, 0, 0], best: 1, streak: 1 },
    { ...first, locale: "es" },
  ];
  const counted = sourcesOf([first, later, ...others]).map(({ latest }) => latest);
  expect(new Set(counted)).toEqual(new Set([later, ...others]));
});

test.each([
  ["another game's", [big, small], 136],
  ["another game's, the smaller first", [small, big], 136],
  ["an older copy", [big, older], 120],
  ["an older copy, beside another game's", [big, small, older], 136],
  ["a later state", [big, newer], 122],
  ["a later state, beside another game's", [small, big, newer], 138],
  ["the same again, days later", [big, newer, { ...big, day: 30 }], 122],
  ["a state of half a year later", [small, { ...big, day: 200 }], 120],
  ["the same totals typed and pasted", [typed, big], 120],
])("games played after %s", (_, arrivals, games) => {
  expect(played(importAll(...arrivals))).toBe(games);
});

test("where totals may be the same game's, the player's answer decides", () => {
  const mine = importAll(big);
  const answered = (arriving, answer) => {
    const [{ about }] = planTotals(mine, [arriving], {}).questions;
    return played([...mine, ...planTotals(mine, [arriving], { [about.id]: answer }).additions]);
  };
  expect([answered(small, mine[0].source), answered(older, ANOTHER_GAME)]).toEqual([120, 239]);
  expect(planTotals(mine, [{ ...small, losses: 11 }], {}).questions).toEqual([]);
});

test("a streak that went on here outlives the other game's", () => {
  expect(dailyStatistics([21, 22, 23].map(win), 23, importAll(big, newer))).toMatchObject({
    streak: 26,
    played: 125,
  });
  expect(dailyStatistics([21, 22, 23].map(win), 23, [big, newer]).streak).toBe(26);
});

test("a streak that ended in the other game, with no game here, is over", () => {
  expect(dailyStatistics([], 21, importAll(big, { ...newer, day: 21, streak: 0 })).streak).toBe(0);
});

test("typed wins count, but not in the distribution", () => {
  expect(dailyStatistics([], 20, [typed])).toMatchObject({ played: 120, won: 110, distribution: [0] });
});

test("an export from another device adds its other games, and not its copy of ours", () => {
  const mine = importAll(big);
  expect(played([...mine, ...planBackup(mine, importAll(older, small), {}).additions])).toBe(136);
});

test("an export moves whole, adds nothing twice, and counts the same in any order", () => {
  const balance = fc.record({
    day: fc.nat(30),
    wins: fc.array(fc.nat(4), { maxLength: 3 }),
    losses: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(fc.array(balance, { maxLength: 6 }), (parts) => {
      const mine = importAll(...parts.map((part) => ({ ...big, streak: 0, best: 0, ...part })));
      expect(sourcesOf(planBackup([], mine, {}).additions)).toEqual(sourcesOf(mine));
      expect(planBackup(mine, mine, {})).toEqual({ additions: [], questions: [] });
      expect(sourcesOf([...mine].reverse())).toEqual(sourcesOf(mine));
    }),
  );
});
