import { readFileSync } from "node:fs";
import { additionsOf } from "./additions";
import { historyOf, makeBackup, parseBackup } from "./backup";

const file = JSON.parse(readFileSync("test/fixtures/export-1.json", "utf8"));
const [game] = file.games;
const alias = { version: 1, name: "mum", player: "Mum", changedAt: 5 };

test("a newer release's records, games, fields, kinds and settings go through an import and an export untouched", () => {
  const newer = {
    ...file,
    games: [
      { ...game, mood: "calm" },
      { version: 9, boards: [] },
      { ...game, game: "riddle" },
    ],
    league: [
      { ...file.league[0], color: "red" },
      { ...file.league[0], game: "riddle" },
    ],
    aliases: [alias],
    preferences: { ...file.preferences, theme: "sepia", sound: true },
    trophies: ["b", "a"],
    entries: [["quiz:abc", { version: 1, words: ["cow"] }]],
  };
  const { history } = parseBackup(newer);
  expect([history.games.length, history.league.length]).toEqual([1, 1]);
  expect(JSON.parse(makeBackup(additionsOf(historyOf([]), history))).games).toEqual(newer.games);
  expect(JSON.parse(makeBackup(history))).toMatchObject(newer);
  expect(Object.values(additionsOf(history, parseBackup(newer).history))).toEqual([[], [], [], [], {}, []]);
});

test("a damaged record is named and left out, and the others are read", () => {
  const { history, leftOut } = parseBackup({
    ...file,
    games: [{ ...game, difficulty: "brutal" }, null, game],
    league: [{ ...file.league[0], days: "340:?" }],
  });
  expect([history.games, leftOut]).toEqual([[game], ["games.0.difficulty", "games.1", "league.0.days"]]);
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

test("an export has aliases and what a newer tab stored, and nothing that was removed", () => {
  const history = historyOf([
    ["alias:mum", { ...alias, removals: 1 }],
    ["game:en/riddle/1", { version: 9 }],
    ["league:en/colors/Ada", { version: 2, removed: true, removals: 1 }],
  ]);
  const { games, aliases, league } = JSON.parse(makeBackup(history));
  expect([games, aliases, league]).toEqual([[{ version: 9 }], [alias], []]);
  expect(additionsOf(historyOf([]), history).aliases).toEqual([alias]);
});
