import { readTypedTotals } from "./foreign-typed";

const read = ([played, won, streak, best], percent = false) =>
  readTypedTotals({ played, won, streak, best }, percent);

test.each([
  [["1200", "1140", "3", "17"], false],
  [[" 1,200", "1.140 ", "3", "17"], false],
  [["١٢٠٠", "۱۱۴۰", "३", "１７"], false],
  [["1 200", "95 %", "3", "17"], false],
  [["1200", "95", "3", "17"], true],
])("%j is read", (typed, percent) => {
  expect(read(typed, percent)).toEqual({
    totals: [{ wins: [], otherWins: 1140, losses: 60, streak: 3, best: 17 }],
  });
});

test.each([
  [["", "1.5", "-1", ""], "not-a-number", ["played", "won", "streak"]],
  [["16", "88", "", ""], "contradictory", ["played", "won"]],
  [["16", "14", "8", "7"], "contradictory", ["streak", "best"]],
  [["16", "14", "3", "15"], "contradictory", ["won", "best"]],
])("%j names its fields", (typed, problem, fields) => {
  expect(read(typed)).toEqual({ problem, fields });
});
