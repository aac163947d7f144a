import { readFileSync } from "node:fs";
import { additionsOf } from "./additions";
import { historyOf, makeBackup, parseBackup } from "./backup";

const file = JSON.parse(readFileSync("test/fixtures/export-1.json", "utf8"));
const [game] = file.games;
const alias = { version: 1, name: "mum", player: "Mum", changedAt: 5 };

test.each([
  ["version", { version: 2 }],
  ["version of a record", { games: [game, { version: 3, boards: [] }] }],
  ["game", { games: [game, { ...game, game: "riddle" }] }],
  ["game in the league", { league: [{ ...file.league[0], game: "riddle" }] }],
  ["list", { trophies: ["b", "a"] }],
  ["kind", { entries: [["quiz:abc", { version: 1, words: ["cow"] }]] }],
  ["version of a pack", { entries: [["pack:abc", { version: 2 }]] }],
])("a file with a newer %s is refused whole", (_, change) => {
  expect(parseBackup({ ...file, ...change })).toEqual({ problem: "newer" });
});

test("unknown fields of a record, and unknown settings, go through an import and an export untouched", () => {
  const extended = {
    ...file,
    games: [{ ...game, mood: "calm" }],
    league: [{ ...file.league[0], color: "red" }],
    aliases: [alias],
    preferences: { ...file.preferences, theme: "sepia", sound: true },
  };
  const { history } = parseBackup(extended);
  expect(JSON.parse(makeBackup(additionsOf(historyOf([]), history))).games).toEqual(extended.games);
  expect(JSON.parse(makeBackup(history))).toMatchObject(extended);
  expect(Object.values(additionsOf(history, parseBackup(extended).history))).toEqual([
    [],
    [],
    [],
    [],
    {},
    [],
  ]);
});

test("a damaged record is named and left out, and the others are read", () => {
  const { history, leftOut } = parseBackup({
    ...file,
    games: [{ ...game, difficulty: "brutal" }, null, game, { ...game, version: 2, tries: 0 }],
    league: [{ ...file.league[0], days: "340:?" }],
  });
  expect([history.games, leftOut]).toEqual([
    [game],
    ["games.0.difficulty", "games.1", "games.3.tries", "league.0.days"],
  ]);
});

test("a file cannot remove anything, nor write what belongs to one device", () => {
  const entries = [
    ["game:en/mastermind/357", { version: 2, removed: true, removals: 1 }],
    ["deck:en", { version: 1 }],
  ];
  expect(parseBackup({ ...file, entries })).toMatchObject({
    history: { entries: [] },
    leftOut: ["entries.0", "entries.1"],
  });
});

test("an export has aliases, and nothing that was removed or that a newer release stored", () => {
  const history = historyOf([
    ["alias:mum", { ...alias, removals: 1 }],
    ["game:en/riddle/1", { version: 9 }],
    ["quiz:abc", { version: 1 }],
    ["league:en/colors/Ada", { version: 2, removed: true, removals: 1 }],
  ]);
  const { games, aliases, league, entries } = JSON.parse(makeBackup(history));
  expect([games, aliases, league, entries]).toEqual([[], [alias], [], undefined]);
  expect(additionsOf(historyOf([]), history).aliases).toEqual([alias]);
});
