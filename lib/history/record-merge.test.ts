import { english, gameWith } from "@/test/games";
import { gameOf, makeRecord } from "./record";
import { GAMES } from "./record-merge";
import { recordedResult } from "./statistics";

const record = (moves, more = {}, now = 1000) => makeRecord({ ...gameWith("beget", moves), ...more }, now);

function merged(a, b) {
  expect(GAMES.merge(a, b)).toEqual(GAMES.merge(b, a));
  return GAMES.merge(a, b);
}

test.each([
  ["a finished game beats a longer one", record("beget"), record("stare mound")],
  ["the earlier finish stays", record("stare beget"), record("beget", {}, 2000)],
  ["the longer of two unfinished games stays", record("stare mound"), record("crane")],
  ["an easy game's help stays seen", record("", { difficulty: "easy" }), record("", { difficulty: "hard" })],
])("%s", (_, kept, other) => {
  expect(merged(kept, other)).toEqual(kept);
});

test("two unfinished games of equal length merge alike in either order, and a hint survives", () => {
  for (const [one, other] of [
    ["stare", "mound"],
    ["mound", "stare"],
    ["stare", "beget"],
  ])
    expect(merged(record(one, { hinted: true }), record(other)).hinted).toBe(true);
});

test("cleared notes stay cleared, even by a clock that is behind", () => {
  const noted = record("stare", { notes: { rows: ["b"], letters: { e: "i" } } });
  const cleared = makeRecord(gameWith("beget", "stare"), 5, noted);
  expect(gameOf(merged(noted, cleared), english).notes).toBeUndefined();
  expect(merged({ ...noted, notesAt: undefined }, cleared).notes).toBeUndefined();
});

test("notes join a game that went on elsewhere, but never land on another word", () => {
  const noted = record("stare crane", { notes: { rows: ["b", "-"], letters: { z: "-" } } });
  const notesAfter = (moves) => gameOf(merged(noted, record(moves)), english).notes;
  expect(notesAfter("stare crane mound")).toEqual({ rows: ["b", "-"], letters: { z: "-" } });
  expect(notesAfter("stare mound eight")).toEqual({ rows: ["b", ""], letters: { z: "-" } });
});

test("a newer release's field outlasts a move and a merge", () => {
  const earlier = { ...record("stare"), mood: { calm: true } };
  expect(makeRecord(gameWith("beget", "stare mound"), 2000, earlier).mood).toEqual({ calm: true });
  expect(merged(earlier, record("beget")).mood).toEqual({ calm: true });
});

test("a finished game keeps its result, whatever its moves would now score", () => {
  const won = record("stare beget");
  expect(won.result).toEqual({ won: true, tries: 2 });
  expect(recordedResult({ ...won, answer: "mound" }, english)).toMatchObject(won.result);
  expect(recordedResult({ ...won, result: undefined }, english)).toMatchObject(won.result);
});

test("every new record has version 2", () => {
  const games = [gameWith("beget"), gameWith("beget mound"), gameWith("beget", "", { counts: true })];
  expect(games.map((game) => makeRecord(game, 1).version)).toEqual([2, 2, 2]);
});
