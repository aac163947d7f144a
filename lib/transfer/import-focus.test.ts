import { focusOf } from "./import-focus";

const totals = { version: 1, locale: "en", day: 20, wins: [0, 1, 4], losses: 2, streak: 3, best: 4 };

test("unless what it shows gained, the page turns to the offered game that gained most", () => {
  const additions = { games: [{ locale: "he", game: "wordguess" }], balances: [totals] };
  const [shown, gained] = [{ locale: "en", game: "mastermind" }, additions.games[0]];
  expect(focusOf(additions, ["en", "he"], gained)).toEqual(gained);
  expect([focusOf(additions, ["en", "he"], shown), focusOf(additions, ["he"], shown)]).toEqual([
    { locale: "en", game: "colors" },
    { locale: "he", game: "wordguess" },
  ]);
});
