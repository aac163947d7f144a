import { gameWith } from "@/test/games";
import { beatsCoach, derivedMilestones, milestonesOwedTo } from "./milestones";
import { makeRecord, type GameRecord } from "./record";
import { countedDays, countGame, type Tally } from "./tally";

const SLOW = "stare mound crane light pouty beget";
const played = (moves = SLOW, options = {}, more = {}) =>
  makeRecord({ ...gameWith("beget", moves, options), ...more }, 1);
const lost = (options = {}) => played("stare", options, { gaveUp: true });
const undated = (mode: string, id = "a") => ({ mode, id, number: undefined });
const GAMES = ["mastermind", "colors", "wordguess", "herd"];

function tallyOf(records: GameRecord[]): Tally {
  const tally: Tally = new Map();
  for (const record of records) countGame(tally, record);
  return tally;
}

test("a day counts for a finished daily game in any language, won or lost", () => {
  const records = [
    played(SLOW, { number: 1 }),
    lost({ number: 2, locale: "es" }),
    played("stare", { number: 3 }),
    played(SLOW, { number: 4, mode: "archive" }),
    played(SLOW, undated("practice")),
    { ...played(SLOW, { number: 5 }), version: 1 as const, result: undefined },
  ];
  expect([...countedDays(tallyOf(records))]).toEqual([1, 2, 5]);
});

test.each<[string, GameRecord[], string[]]>([
  ["an ordinary win", [played()], []],
  ["a win on hard", [played(SLOW, { difficulty: "hard" })], ["hard"]],
  ["a loss on hard", [lost({ difficulty: "hard" })], []],
  ["a hinted win on hard", [played("beget", { difficulty: "hard" }, { hinted: true })], []],
  ["five guesses of ten", [played("mound crane light pouty beget")], ["swift"]],
  ["the same, stored without its result", [{ ...played("stare beget"), result: undefined }], ["swift"]],
  ["a quick win on easy", [played("beget", { difficulty: "easy" })], []],
  ["a word seen in its review", [played("beget", undated("practice", "playedon1"))], []],
  ["a challenge in one", [played("beget", undated("challenge"))], ["challenge"]],
  ["no miss", [played("b e g t", { game: "wordguess" })], ["flawless"]],
  ["one miss", [played("x b e g t", { game: "wordguess" })], []],
  ["an archive win", [played(SLOW, { mode: "archive" })], ["archive"]],
  ["two languages", [played(), played(SLOW, { locale: "es" })], ["language"]],
  ["a loss in the second", [played(), lost({ locale: "es" })], []],
  ["a day's games, all lost", GAMES.map((game) => lost({ game })), ["fullDay"]],
  ["four games in two languages", GAMES.map((game, i) => lost({ game, locale: i ? "en" : "es" })), []],
  [
    "each game on another day",
    GAMES.map((game, i) => played(i === 2 ? "x b e g t" : SLOW, { game, number: i + 1 })),
    ["everyGame"],
  ],
  ["seven days, long ago", [1, 2, 3, 4, 5, 6, 7].map((number) => lost({ number })), ["week"]],
  ["seven days with a gap", [1, 2, 3, 4, 5, 6, 8].map((number) => lost({ number })), []],
])("%s", (_, records, expected) => {
  expect(derivedMilestones(tallyOf(records))).toEqual(expected);
});

test("only the first game that reaches a milestone is credited with it", () => {
  const [first, second] = [played("beget", { number: 1 }), played("beget", { difficulty: "hard" })];
  expect(milestonesOwedTo(first, tallyOf([first]))).toEqual(["swift"]);
  expect(milestonesOwedTo(second, tallyOf([first, second]))).toEqual(["hard"]);
});

test("the coach is beaten by an unaided win in fewer tries, or where it loses", () => {
  const game = gameWith("beget", "stare beget");
  const coach = (lineTries: number, lineWins = true) => ({ lineTries, lineWins });
  expect([coach(3), coach(2), coach(2, false)].map((line) => beatsCoach(game, line))).toEqual([
    true,
    false,
    true,
  ]);
  expect(beatsCoach({ ...game, hinted: true }, coach(3))).toBe(false);
  expect(beatsCoach({ ...gameWith("beget", "stare"), gaveUp: true }, coach(3))).toBe(false);
});
