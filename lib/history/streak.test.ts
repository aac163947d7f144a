import fc from "fast-check";
import { streakOf } from "./streak";

/** A day a character from day 1: `x` counted, `.` not. The last is today, unless `|` marks the end of today. */
function streakIn(text: string) {
  const days = [...text.replace("|", "")].flatMap((sign, index) => (sign === "x" ? index + 1 : []));
  return streakOf(new Set(days), text.includes("|") ? text.indexOf("|") : text.length);
}

const WEEK = "xxxxxxx";

test.each([
  ["nothing played", "...", 0, 0],
  ["today not yet played", "xxx.", 3, 0],
  ["a missed day without a rest day", "xxxxxx..", 0, 0],
  ["a new start", "xxxxxx.x", 1, 0],
  ["the seventh day", WEEK, 7, 1],
  ["a rest day is not spent on today", `${WEEK}.`, 7, 1],
  ["a missed day, or one lost to the date line", `${WEEK}.x`, 8, 0],
  ["two missed days with one rest day", `${WEEK}..x`, 1, 0],
  ["a rest day is no seventh day", `${WEEK}.xxxxxx`, 13, 0],
  ["the fourteenth counted day", `${WEEK}.${WEEK}`, 14, 1],
  ["only two are saved", WEEK.repeat(4), 28, 2],
  ["three missed days", `${WEEK.repeat(4)}...x`, 1, 0],
  ["tomorrow's game, after a flight back over the date line", "xxx|x", 4, 0],
  ["the same with today still to play", "xx.|x", 3, 0],
  ["a game from a wrong clock", "xxx|..x", 3, 0],
])("%s", (_, days, length, restDays) => {
  expect(streakIn(days)).toMatchObject({ length, restDays });
});

/** The rule, day by day. */
function oracle(counted: Set<number>, today: number) {
  const streak = { length: 0, best: 0, restDays: 0, rested: [] as number[] };
  let sinceEarned = 0;
  for (let day = 1; day <= today + 1; day++) {
    if (counted.has(day)) {
      streak.best = Math.max(streak.best, ++streak.length);
      if (++sinceEarned < 7) continue;
      sinceEarned = 0;
      if (streak.restDays < 2) streak.restDays++;
    } else if (day >= today) continue;
    else if (streak.restDays > 0) {
      streak.restDays--;
      streak.rested.push(day);
    } else streak.length = sinceEarned = 0;
  }
  return streak;
}

/** Runs of play between short gaps, in any order, and a today near their end. */
const histories = fc
  .tuple(fc.array(fc.tuple(fc.nat(24), fc.nat(4))), fc.integer({ min: -6, max: 4 }), fc.boolean())
  .map(([runs, offset, isReversed]) => {
    const signs = runs.flatMap(([played, missed]) => [...Array(played).fill(1), ...Array(missed).fill(0)]);
    const days = signs.flatMap((sign, index) => (sign ? index + 1 : []));
    return {
      counted: new Set(isReversed ? days.reverse() : days),
      today: Math.max(1, signs.length + offset),
    };
  });

test("agrees with the rule applied day by day", () => {
  fc.assert(
    fc.property(histories, ({ counted, today }) => {
      expect(streakOf(counted, today)).toMatchObject(oracle(counted, today));
    }),
    { numRuns: 1000 },
  );
});

test("the length holds until the day that it says, and without a game for tomorrow no longer", () => {
  fc.assert(
    fc.property(histories, ({ counted: all, today }) => {
      const counted = new Set([...all].filter((day) => day <= today + 1));
      const { length, holdsUntil } = streakOf(counted, today);
      for (let day = today; day <= holdsUntil; day++) expect(oracle(counted, day).length).toBe(length);
      if (!counted.has(today + 1)) expect(oracle(counted, holdsUntil + 1).length).toBe(0);
    }),
    { numRuns: 1000 },
  );
});
