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
      { language: "es", wins: [0, 1, 0, 3, 0, 0], losses: 1, streak: 1, best: 2 },
      { language: "de", wins: [0, 0, 0, 0, 0, 0], losses: 1, streak: 0, best: 0 },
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
