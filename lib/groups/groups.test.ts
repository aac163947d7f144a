import fc from "fast-check";
import type { GameRecord } from "../history/record";
import { daysFrom, LOST, makeDays, parseDays } from "../league/sheet";
import { makeCombinedTable, makeTable } from "../league/table";
import type { Group, Member } from "../protocol/groups";
import { latestDay } from "./days";
import { membersInOrder, placeIn } from "./day-ranking";
import { nextBatch, unpostedGames } from "./unposted";

const scores = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(0, 1, 3, 7, LOST)), { maxLength: 30 })
  .map((days) => new Map(days));

test("daysFrom keeps exactly the later days", () => {
  fc.assert(
    fc.property(scores, fc.integer({ min: 1, max: 45 }), (all, first) => {
      expect(daysFrom(makeDays(all), first)).toBe(
        makeDays(new Map([...all].filter(([day]) => day >= first))),
      );
    }),
  );
});

describe("the combined table", () => {
  const span = { first: 1, last: Infinity };

  test("of one game is that game's table", () => {
    fc.assert(
      fc.property(fc.array(scores, { maxLength: 5 }), (all) => {
        const players = all.map((each, index) => ({
          player: `P${index}`,
          game: "colors" as const,
          scores: each,
        }));
        expect(makeCombinedTable(players, span, 40)).toEqual(makeTable(players, span, 40));
      }),
    );
  });

  test("adds the games up, and lists who has not played", () => {
    const players = [
      { player: "Ada", game: "colors" as const, scores: parseDays("1:34") },
      { player: "Ada", game: "herd" as const, scores: parseDays("1:-8") },
      { player: "Ben", game: "colors" as const, scores: parseDays("1:2-") },
    ];
    expect(makeCombinedTable(players, span, 2, ["Cy", "Ben", "Ada"])).toEqual([
      { rank: 1, player: "Ada", played: 4, won: 3, average: 5, streak: 2, daysWon: 2 },
      { rank: 2, player: "Ben", played: 2, won: 1, average: 2, streak: 0, daysWon: 1 },
      { rank: 3, player: "Cy", played: 0, won: 0, streak: 0, daysWon: 0 },
    ]);
  });
});

test("a day begins at UTC+14", () => {
  expect(["09:59:59", "10:00:00"].map((time) => latestDay(Date.parse(`2026-12-25T${time}Z`)))).toEqual([
    359, 360,
  ]);
});

describe("what a device must post", () => {
  const record = (number: number, more: Partial<GameRecord> = {}): GameRecord => ({
    ...{ version: 1, locale: "en", game: "colors", mode: "daily", number, answer: "stare", tries: 6 },
    ...{ difficulty: "normal", moves: ["stare"], notes: ["b"], startedAt: 1, finishedAt: 2, ...more },
  });
  const sheets = [{ locale: "en", game: "colors" as const, days: "5:11", hinted: "7:1" }];

  test("is the finished daily games and the hints that the server lacks", () => {
    const records = [
      ...[4, 5, 7, 8].map((number) => record(number)),
      record(6, { hinted: true }),
      record(9, { mode: "archive" }),
      record(10, { finishedAt: undefined }),
      record(5, { locale: "fi" }),
    ];
    const owed = unpostedGames(records, { firstDay: 5, sheets });
    expect(owed.map(({ locale, number }) => `${locale} ${number}`)).toEqual(["en 8", "en 6", "fi 5"]);
    expect(owed[0]).toEqual({
      locale: "en",
      game: "colors",
      mode: "daily",
      number: 8,
      difficulty: "normal",
      moves: ["stare"],
    });
    expect([nextBatch(owed, 9), nextBatch(owed, 1)]).toEqual([owed.slice(0, 2), owed.slice(0, 1)]);
  });

  test("is nothing outside a group", () => {
    expect(unpostedGames([record(8)], { sheets: [] })).toEqual([]);
  });
});

describe("a day's ranking", () => {
  const member = (name: string, locale?: string, tries?: number): Member => ({
    id: name,
    name,
    results: locale ? [{ locale, game: "colors", tries }] : [],
  });
  const members = [
    member("idle"),
    member("abroad", "fi", 1),
    member("lost", "en"),
    member("b", "en", 4),
    member("a", "en", 3),
  ];
  const placeOf = (you: string, locale = "en") =>
    placeIn({ members, you } as Group, { locale, game: "colors", mode: "daily" });

  test("has the best first, and those who have not played last", () => {
    expect(membersInOrder(members, "en").map(({ name }) => name)).toEqual([
      "a",
      "b",
      "lost",
      "abroad",
      "idle",
    ]);
  });

  test("gives a place to a win among others on that puzzle", () => {
    expect(placeOf("b")).toEqual({ rank: 2, among: 3 });
    expect([placeOf("lost"), placeOf("idle"), placeOf("abroad", "fi")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});
