import fc from "fast-check";
import { anyWord } from "@/test/games";
import { difference, withEvent } from "./changes";
import { AWAY_MS, GONE_MS, handOver, hostOf, join, leave, markClosed, markSeen } from "./presence";
import { COUNTDOWN_MS, isFinished, MOST_RACERS, newRace, racerOf, remaining, type Race } from "./race";
import { freshWords, missedRound, obstacleToStart, playMove, settle, startRound } from "./rounds";
import { boardOf, sharedOf } from "./view";
import { standings } from "./standings";

const language = { ...anyWord, tries: { mastermind: 3, colors: 3, wordguess: 2 } };
const WORDS = ["beget", "mound", "stair", "quick", "flyer"];

function lobby(players = "a b c", terms = {}): Race {
  const race = newRace({ locale: "en", game: "colors", rounds: 2, seconds: 120, ...terms });
  return players.split(" ").reduce((next, player) => join(next, player, player, 0), race);
}
const running = (players?: string) => startRound(lobby(players), { word: "beget" }, -COUNTDOWN_MS);
const seen = (race, player, now) => settle(markSeen(race, racerOf(race, player), now), now);
const guess = (race, player, text, now = 0) =>
  settle(playMove(race, racerOf(race, player), { serial: race.serial, text, now }, language).race, now);
const beats = (race, player, from, to) =>
  from > to ? race : beats(seen(race, player, from), player, from + 5000, to);

test("the host is the first who is here, and is so again on coming back", () => {
  const closed = markClosed(lobby(), "a", 1000);
  const hosts = [closed, seen(closed, "a", 2000), seen(lobby(), "c", AWAY_MS), leave(lobby(), "a")];
  expect(hosts.map(({ racers }) => hostOf(racers).player)).toEqual(["b", "a", "c", "b"]);
});

test("a round stops waiting for a racer who is silent while another is not", () => {
  const waiting = beats(guess(running("a b"), "a", "beget"), "a", 0, GONE_MS - 1);
  expect([waiting.round.isOver, seen(waiting, "a", GONE_MS).round.isOver]).toEqual([false, true]);
});

test("the first racer back after an outage does not end the round for the others", () => {
  const back = seen(guess(running("a b"), "a", "beget"), "a", 2 * GONE_MS);
  expect(back.round.isOver).toBe(false);
  expect(racerOf(guess(seen(back, "b", 62_000), "b", "beget", 62_000), "b").tally).toEqual({
    played: 1,
    won: 1,
    time: 62_000,
    tries: 1,
  });
});

test("leaving and coming back buys no tries", () => {
  const back = join(leave(guess(running(), "b", "mound"), "b"), "b", "", 0);
  expect(racerOf(back, "b")).toMatchObject({ seat: 2, name: "b", moves: ["mound"] });
});

test("two of one name are told apart", () => {
  const race = join(join(lobby("Sam"), "b", "sam", 0), "c", "Sam", 0);
  expect(race.racers.map(({ name }) => name)).toEqual(["Sam", "sam 2", "Sam 3"]);
  expect(join(lobby("Sam"), "b", "S\u200dam", 0).racers[1].name).toBe("S\u200dam 2");
});

test("the most words win, then the least time, and equals share a rank", () => {
  const tallies = [
    [1, 900],
    [2, 5000],
    [0, 0],
    [1, 400],
    [0, 0],
  ];
  const rows = tallies.map(([won, time], seat) => ({ seat, tally: { won, time } }));
  expect(standings({ rows }).map(({ seat, rank }) => `${seat}:${rank}`)).toEqual([
    "1:1",
    "3:2",
    "0:3",
    "2:4",
    "4:4",
  ]);
});

test.each([
  ["time", [1, 2, 0]],
  ["tries", [2, 0, 1]],
])("a tie goes by %s", (tieBreak, seats) => {
  const rows = [
    { time: 900, tries: 3 },
    { time: 100, tries: 5 },
    { time: 500, tries: 3 },
  ].map((spent, seat) => ({ seat, tally: { won: 1, ...spent } }));
  expect(standings({ rows, tieBreak }).map(({ seat }) => seat)).toEqual(seats);
});

describe("a racer is told of a round that ended", () => {
  const told = (race, player) => missedRound(race, racerOf(race, player));
  const withoutB = () => beats(guess(running("a b"), "a", "beget"), "a", 0, GONE_MS);

  test("without them, until they move in the next", () => {
    const back = seen(withoutB(), "b", 40_000);
    expect([told(back, "a"), told(back, "b")]).toEqual([undefined, 1]);
    const next = startRound(back, { word: "stair" }, 40_000);
    expect([told(next, "b"), told(guess(next, "b", "mound", 45_000), "b")]).toEqual([1, undefined]);
  });

  test("at the time limit, if they come back only after it", () => {
    const back = seen(running("a b"), "a", 200_000);
    expect([told(back, "a"), racerOf(back, "a").tally.played]).toEqual([1, 0]);
    const stayed = beats(running("a b"), "a", 0, 120_000);
    expect([told(stayed, "a"), racerOf(stayed, "a").tally.played]).toEqual([undefined, 1]);
  });

  test("before they joined", () => {
    expect(told(join(withoutB(), "c", "c", 40_000), "c")).toBe(1);
  });
});

test("a list that is used up starts again with its oldest word", () => {
  expect(freshWords({ usedWords: ["b", "c", "a"] }, ["a", "b", "c"])).toEqual(["b"]);
  expect(freshWords({ usedWords: ["a"] }, ["a"])).toEqual(["a"]);
});

test("two players who become one keep one seat", () => {
  const seats = (race) => race.racers.map(({ player, seat }) => player + seat).join(" ");
  const hasLeft = leave(guess(running(), "b", "mound"), "b");
  expect(
    [handOver(lobby(), "a", "z"), handOver(lobby(), "a", "b"), handOver(hasLeft, "a", "b")].map(seats),
  ).toEqual(["z1 b2 c3", "b2 c3", "b1 c3"]);
});

const deed = fc.record({
  kind: fc.constantFrom("join", "leave", "close", "look", "go", "go", "move", "move", "move", "move", "move"),
  player: fc.constantFrom("a", "b", "c", "d"),
  word: fc.constantFrom(...WORDS),
  letter: fc.constantFrom(..."begtmoundxz"),
  wait: fc.constantFrom(0, 0, 500, 3000, 3000, 14_000, 40_000),
});

// Random deeds seldom get this far: two rounds run out of time, and the third is the rematch.
const TO_A_REMATCH = ["go", "go", "look", "go"].map((kind) => ({ kind, player: "a", wait: 130_000 }));

function act(before: Race, { kind, player, word, letter }, now: number): Race {
  if (kind === "join") return join(before, player, player, now) ?? before;
  if (!racerOf(before, player)) return before;
  const race = seen(before, player, now);
  if (kind === "leave") return leave(race, player);
  if (kind === "close") return markClosed(race, player, now);
  if (kind === "go" && !obstacleToStart(race, player))
    return startRound(race, { word: freshWords(race, WORDS)[0] }, now);
  if (kind !== "move" || !race.round || now < race.round.startsAt) return race;
  const text = race.game === "wordguess" ? letter : word;
  const once = guess(race, player, text, now);
  expect(guess(once, player, text, now)).toEqual(once);
  return once;
}

test.each(["mastermind", "colors", "wordguess"])("%s keeps its promises, whatever the racers do", (game) => {
  let rematches = 0;
  fc.assert(
    fc.property(fc.array(deed, { minLength: 30, maxLength: 60 }), (deeds) => {
      let [race, now] = [lobby("a b", { game }), 0];
      for (const one of deeds) {
        const before = race;
        race = settle(act(race, one, (now += one.wait)), now);
        const { round, racers } = race;
        if (isFinished(before) && race.serial > before.serial) rematches++;
        if (race.serial > before.serial) expect(round.word).not.toBe(before.round?.word);
        else if (before.round?.isOver) expect(round).toEqual(before.round);
        if (round && now >= round.endsAt) expect(round.isOver).toBe(true);
        if (round && remaining(race).every(({ progress }) => progress.outcome !== "playing"))
          expect(round.isOver).toBe(true);
        expect(racers.filter(({ tally }) => tally.won > tally.played || tally.played > race.rounds)).toEqual(
          [],
        );
        expect(new Set(racers.map(({ seat }) => seat)).size).toBe(racers.length);

        for (const racer of round?.isOver === false ? racers : []) {
          const board = racer.progress.outcome === "won" ? undefined : boardOf(race, racer, language);
          expect(JSON.stringify([sharedOf(race), board]).replace(/[",]/g, "")).not.toContain(round.word);
        }
        const news = difference(before, race);
        const onlooker = (shown, revision) => ({ ...sharedOf(shown), id: "r", revision, seat: 0 });
        if (!news) expect(sharedOf(race)).toEqual(sharedOf(before));
        if (news?.rows)
          expect(withEvent(onlooker(before, 1), { id: "r", revision: 2, ...news })).toEqual(
            onlooker(race, 2),
          );
      }
    }),
    { numRuns: 40, examples: [[TO_A_REMATCH]] },
  );
  expect(rematches).toBeGreaterThan(0);
});

test("a full race takes a new racer only when another has left", () => {
  const full = lobby(Array.from({ length: MOST_RACERS }, (_, index) => index).join(" "));
  expect(join(full, "late", "", 0)).toBeUndefined();
  expect(join(full, "7", "", 0).racers).toHaveLength(MOST_RACERS);
  expect(join(leave(full, "7"), "late", "", 0).racers).toHaveLength(MOST_RACERS);
});
