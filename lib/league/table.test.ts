import { spanOf } from "./period";
import { parseDays } from "./sheet";
import { makeTable } from "./table";

const players = Object.entries({ Ada: "353:44433-", Bo: "355:4445", Cy: "358:-" }).map(([player, days]) => ({
  player,
  scores: parseDays(days),
}));

test("a week runs from Monday, and a month by the calendar", () => {
  expect([355, 359, 361].map((day) => spanOf("week", day))).toEqual(Array(3).fill({ first: 355, last: 361 }));
  expect(spanOf("month", 40)).toEqual({ first: 32, last: 59 });
});

test("the fewest tries win a day, a tie wins it for each, and a loss never does", () => {
  expect(makeTable(players, spanOf("week", 359), 359)).toEqual([
    { rank: 1, player: "Ada", played: 4, won: 3, average: 10 / 3, streak: 0, daysWon: 3 },
    { rank: 2, player: "Bo", played: 4, won: 4, average: 4.25, streak: 4, daysWon: 2 },
    { rank: 3, player: "Cy", played: 1, won: 0, streak: 0, daysWon: 0 },
  ]);
});

test("a streak is as it stood at the period's end, and lapses after a missed day", () => {
  expect(makeTable(players, spanOf("week", 354), 359)).toMatchObject([{ player: "Ada", streak: 2 }]);
  expect(makeTable(players, spanOf("all", 1), 360)[1]).toMatchObject({ player: "Bo", streak: 0 });
});

test("tied players share a rank", () => {
  expect(makeTable(players, { first: 355, last: 355 }, 359).map(({ rank }) => rank)).toEqual([1, 1]);
});
