import { toImportedTotals } from "../history/foreign";
import { readImportText } from "./import";

const distribution = {
  winDistribution: [0, 1, 4, 6, 2, 1],
  gamesFailed: 2,
  currentStreak: 3,
  bestStreak: 7,
  totalGames: 16,
  successRate: 88,
};
const guesses = {
  guesses: { 1: 0, 2: 1, 3: 4, 4: 6, 5: 2, 6: 1, fail: 2 },
  currentStreak: 3,
  maxStreak: 7,
  gamesPlayed: 16,
  gamesWon: 14,
};
const read = (json) => readImportText(JSON.stringify(json));

test.each([
  ["a distribution", distribution],
  ["guess counts", guesses],
  ["an object under stats", { game: { guesses: [] }, settings: {}, stats: guesses }],
  ["a string", JSON.stringify(guesses)],
  [
    "a dump of the storage, with a copy",
    { theme: "dark", anyKey: JSON.stringify(guesses), old: JSON.stringify({ stats: guesses }) },
  ],
])("%s is recognized by its fields", async (_, json) => {
  expect(await read(json)).toEqual({ totals: [{ wins: [0, 1, 4, 6, 2, 1], losses: 2, streak: 3, best: 7 }] });
});

test("lists of results are totalled by language", async () => {
  const result = (won, attempts, day) => ({ won, attempts, date: `2026-03-0${day}T09:00:00.000Z` });
  const es = [
    result(true, "4", 1),
    result(true, 2, 2),
    result(false, "X", 3),
    result(true, 4, 4),
    result(true, 4, 6),
  ];
  expect(await read({ game_results: JSON.stringify({ es, de: [result(false, 0, 1)] }) })).toEqual({
    totals: [
      { language: "es", wins: [0, 1, 0, 3, 0, 0], losses: 1, streak: 1, best: 2, lastDay: 65 },
      { language: "de", wins: [0, 0, 0, 0, 0, 0], losses: 1, streak: 0, best: 0, lastDay: 60 },
    ],
  });
});

test.each([
  [{ ...distribution, totalGames: 20 }, "contradictory", "totalGames, winDistribution, gamesFailed"],
  [{ ...guesses, gamesWon: 15 }, "contradictory", "gamesWon, guesses"],
  [{ ...guesses, currentStreak: 8 }, "contradictory", "currentStreak, maxStreak"],
  [{ ...distribution, gamesFailed: -1 }, "damaged", "gamesFailed"],
])("faulty totals name their fields %#", async (json, problem, fields) => {
  expect(await read(json)).toEqual({ problem, fields });
});

const wonOn = (date, attempts = 4) => ({ won: true, attempts, date });
const lastThree = [22, 23, 24].map((day) => wonOn(`2026-12-${day}`));

test.each([
  ["a win of many tries", [wonOn("2026-12-24", 8)]],
  ["a win of usual tries", [wonOn("2026-12-24", 5)]],
  ["results of another shape", [{ won: true, attempts: null }]],
])("another mode with %s is named and left out", async (_, list) => {
  expect(await read({ results: JSON.stringify({ en: lastThree, en_many_daily: list }) })).toMatchObject({
    totals: [{ language: "en", wins: [0, 0, 0, 3, 0, 0] }],
    leftOut: ["en_many_daily"],
  });
});

test("a region is no mode, a long win counts, and a faulty list spoils no other", async () => {
  expect(await read({ pt_BR: [wonOn("2026-12-24", 7)], de: [wonOn("never")] })).toMatchObject({
    totals: [{ language: "pt_BR", wins: [0, 0, 0, 0, 0, 0, 1] }],
    leftOut: ["de"],
  });
});

const [MARCH, CHRISTMAS] = [Date.UTC(2026, 2, 1, 12), Date.UTC(2026, 11, 25, 12)];
const played = { played: 16, guesses: guesses.guesses, streak: 3, maxStreak: 7 };

test.each([
  ["a list that ends yesterday", { en: lastThree }, 3, 3],
  ["a list with two wins on a day", { en: [...lastThree, wonOn("2026-12-24")] }, 3, 3],
  ["a list that ends in March", { en: [wonOn("2026-03-01"), wonOn("2026-03-02")] }, 0, 2],
  ["totals of yesterday", { ...played, lastGame: Date.UTC(2026, 11, 24) }, 3, 7],
  ["totals of the day before", { ...played, lastGame: Date.UTC(2026, 11, 23) }, 0, 7],
  ["totals without a date", { ...played, lastGame: 0 }, 3, 7],
  // Offset 2014 is 24 December 2026.
  ["a last win yesterday, as an offset", { stats: { ...guesses, lastWonDayOffset: 2014 } }, 3, 7],
  ["a last win the day before", { stats: { ...guesses, lastWonDayOffset: 2013 } }, 0, 7],
  ["a last win months back, as text", { ...guesses, lastWonDayOffset: "1900" }, 0, 7],
  ["an old win, saved today", { ...guesses, lastWonDayOffset: 1900, timestamp: CHRISTMAS }, 0, 7],
  ["an offset and a time that are not set", { ...guesses, lastWonDayOffset: 0, timestamp: null }, 3, 7],
  ["totals last changed in March, in seconds", { ...guesses, timestamp: MARCH / 1000 }, 0, 7],
  ["a printed date in March", { ...guesses, lastWonPrintDate: "2026-03-01" }, 0, 7],
  ["a distribution last played in March", { ...distribution, lastPlayed: MARCH }, 0, 7],
  ["a last game in seconds", { ...played, lastGame: MARCH / 1000 }, 0, 7],
  ["a last game that is no date", { ...played, lastGame: "level 5" }, 3, 7],
  [
    "totals beside an old game",
    { statistics: guesses, state: JSON.stringify({ lastCompletedTs: MARCH }) },
    0,
    7,
  ],
  [
    "totals beside an old and a new game",
    { guesses: { lastPlayedTs: MARCH }, stats: guesses, game: { timestamps: { lastCompleted: CHRISTMAS } } },
    3,
    7,
  ],
  [
    "dated totals beside an old game",
    { old: { lastPlayedTs: MARCH }, stats: { ...guesses, lastWonDayOffset: 2015 } },
    3,
    7,
  ],
  [
    "old totals and a copy without a date",
    { copy: guesses, stats: { ...guesses, lastWonDayOffset: 1900 } },
    0,
    7,
  ],
])("the streak on 25 December of %s", async (_, json, streak, best) => {
  expect(toImportedTotals((await read(json)).totals[0], "en", 359)).toMatchObject({ streak, best });
});

const data = JSON.stringify({ statistics: guesses }, null, 1);

test.each([
  ["its quotes", JSON.stringify({ statistics: guesses }).replaceAll('"', "%22")],
  ["all of it", encodeURIComponent(data)],
  ["all of it twice", encodeURIComponent(encodeURIComponent(data))],
  ["spaces as plus signs", new URLSearchParams({ data }).toString().slice(5)],
])("statistics in an address that escapes %s", async (_, escaped) => {
  expect(await readImportText(`https://example.org/?data=${escaped}&off=5%. Bye`)).toEqual(
    await read(guesses),
  );
});
