import { spanOf } from "./period";
import { parseDays, readScores } from "./sheet";
import { makeCombinedTable, makeTable, winnersOf } from "./table";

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

const ALL = spanOf("all", 1);

test("an easy win takes a day only from a loss or a slower easy win, and counts its real tries", () => {
  const rivals = [
    { player: "Ada", scores: readScores({ days: "1:9-.5", easy: "4:5" }) },
    { player: "Kit", scores: readScores({ days: "1:1333", easy: "1:1333" }) },
  ];
  expect(makeTable(rivals, { first: 1, last: 1 }, 4).map(({ daysWon, player }) => [player, daysWon])).toEqual(
    [
      ["Ada", 1],
      ["Kit", 0],
    ],
  );
  expect(makeTable(rivals, ALL, 4)[0]).toMatchObject({
    player: "Kit",
    daysWon: 3,
    easy: 4,
    average: 2.5,
    streak: 4,
  });
});

test("no average mixes misses with guesses", () => {
  const sheets = [
    { player: "Ada", game: "wordguess", scores: parseDays("1:01") },
    { player: "Bo", game: "wordguess", scores: parseDays("3:2") },
    { player: "Ada", game: "colors", scores: parseDays("1:4") },
  ] as const;
  const averages = (count: number) =>
    makeCombinedTable(sheets.slice(0, count), ALL, 3).map(({ average }) => average);
  expect([averages(3), averages(2)]).toEqual([
    [4, undefined],
    [0.5, 2],
  ]);
});

test("a period has winners only if they won a day against somebody", () => {
  const winners = (first: number, last: number) => winnersOf(makeTable(players, { first, last }, 359));
  expect([winners(355, 361), winners(355, 355), winners(353, 354), winners(1, 7)]).toEqual([
    ["Ada"],
    ["Ada", "Bo"],
    [],
    [],
  ]);
});
