import type { DayResult, Group } from "../protocol/groups";
import { daySummary, placeIn, winsDay } from "./day-ranking";

const won = (tries?: number, more: Partial<DayResult> = {}): DayResult => ({
  locale: "en",
  game: "colors",
  tries,
  ...more,
});

/** The first member is the player. */
const groupOf = (...results: DayResult[][]) =>
  ({
    you: "0",
    members: results.map((each, id) => ({ id: String(id), name: `Name ${id}`, results: each })),
  }) as Group;

test.each<[string, Group, object]>([
  ["nobody has played", groupOf([], []), { played: 0 }],
  ["only others have", groupOf([], [won(3)]), { played: 1 }],
  ["the player has no rival", groupOf([won(3)], []), { played: 1 }],
  ["the player lost", groupOf([won()], [won()]), { played: 2 }],
  ["the rival plays another language", groupOf([won(3)], [won(2, { locale: "de" })]), { played: 2 }],
  ["the player is second", groupOf([won(4)], [won(3)], [won(5)], []), { played: 3, rank: 2 }],
  [
    "the player's win was easy",
    groupOf([won(1, { easy: true })], [won(3)], [won(5)]),
    { played: 3, rank: 3 },
  ],
])("the day's summary when %s", (_, group, summary) => {
  expect(daySummary(group, "en", false)).toEqual(summary);
});

test("a player whose result has not arrived has played", () => {
  expect(daySummary(groupOf([], [won(3)]), "en", true)).toEqual({ played: 2 });
});

test("an easy win is not the day's best beside a normal one, and ranks behind it", () => {
  const results = [won(1, { easy: true }), won(6), won(), won(7, { locale: "de" })];
  const group = groupOf(...results.map((result) => [result]));
  expect(results.map((result) => winsDay(group.members, result))).toEqual([false, true, false, true]);
  expect(placeIn(group, { locale: "en", game: "colors" })).toEqual({ rank: 2, among: 3 });
});
