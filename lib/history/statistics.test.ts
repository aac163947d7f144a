import { dailyStatistics } from "./statistics";

const win = (number, tries = 4) => ({ mode: "daily", number, won: true, tries });
const run = [win(12), win(10, 2), win(11)];

test.each([
  ["three wins in a row", run, 12, 3, 3],
  ["today's game is unplayed", run, 13, 3, 3],
  ["a day was skipped", run, 14, 0, 3],
  ["a win after the skipped day", [...run, win(14)], 14, 1, 3],
  ["today is lost", [...run, { ...win(13), won: false }], 13, 0, 3],
  ["the gap was filled from the archive", [...run, { ...win(13), mode: "archive" }, win(14)], 14, 1, 3],
  ["a wrong clock left a game in the future", [...run, win(400)], 13, 3, 3],
])("streak and best when %s", (_, results, today, streak, best) => {
  expect(dailyStatistics(results, today)).toMatchObject({ streak, best });
});

describe("an imported streak of 3, on day 20", () => {
  const balance = { day: 20, wins: [0, 1, 4, 6, 2, 1], losses: 2, streak: 3, best: 7 };

  test.each([
    ["is alive at once", [], 20, 3],
    ["goes on with today's win", [win(20)], 20, 4],
    ["goes on with tomorrow's", [win(21), win(22)], 22, 5],
    ["ends with a loss", [{ ...win(20), won: false }], 20, 0],
    ["ends with a skipped day", [win(22)], 22, 1],
    ["does not double the days that were played in both games", [win(18), win(19), win(20)], 20, 4],
  ])("%s", (_, results, today, streak) => {
    expect(dailyStatistics(results, today, [balance])).toMatchObject({
      streak,
      best: 7,
      played: 16 + results.length,
    });
  });
});

test("losses count as played and stay out of the distribution", () => {
  const statistics = dailyStatistics([...run, { ...win(13, 10), won: false }], 13);
  expect(statistics).toMatchObject({ played: 4, won: 3, distribution: [0, 0, 1, 0, 2] });
});

test("the average is of daily wins", () => {
  const others = [
    { ...win(13, 10), won: false },
    { ...win(2, 9), mode: "archive" as const },
  ];
  expect(dailyStatistics([...run, ...others], 13).average).toBeCloseTo(10 / 3);
  expect(dailyStatistics(others, 13).average).toBeUndefined();
});
