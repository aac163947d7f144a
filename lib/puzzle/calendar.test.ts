// Time zones need a real browser or process: see e2e/calendar.spec.ts.
import fc from "fast-check";
import { makeDate, parseDate, puzzleNumber, startOfDay } from "./calendar";

test("puzzle 1 is 2026-01-01, and Christmas is 359", () => {
  const moments = [new Date(2025, 11, 31, 23, 59), new Date(2026, 0, 1), new Date(2026, 11, 25, 23, 59, 59)];
  expect(moments.map(puzzleNumber)).toEqual([0, 1, 359]);
  expect(makeDate(359)).toBe("2026-12-25");
});

test.each(["2026-02-30", "2026-1-1", "2026-13-01", "tomorrow", ""])("%j is no date", (text) => {
  expect(parseDate(text)).toBeUndefined();
});

test("numbers, dates and midnights agree", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), (number) => {
      expect([parseDate(makeDate(number)), puzzleNumber(startOfDay(number))]).toEqual([number, number]);
    }),
  );
});
