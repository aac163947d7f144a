import { anyWord, english, gameWith } from "@/test/games";
import { DIFFICULTIES, GAME_IDS } from "../games/game";
import { play, view } from "../games/play";
import { makeRecord } from "../history/record";
import { startOfDay } from "../puzzle/calendar";
import { difficultyOf, step } from "./step";

const NOON = startOfDay(359).getTime() + 12 * 3_600_000;
const TOMORROW = NOON + 24 * 3_600_000;

/** A session on the puzzle of this game, with every effect so far. */
function opened({ puzzle } = gameWith("beget"), record = undefined) {
  const request = {
    locale: "en",
    game: puzzle.game,
    mode: puzzle.mode,
    number: puzzle.number,
    id: puzzle.id,
  };
  const session = {
    state: { phase: "problem", problem: "clock", letters: english, today: 359 },
    effects: [],
    send(event) {
      const next = step(session.state, { now: NOON, ...event });
      session.state = next.state;
      session.effects.push(...next.effects);
      return session;
    },
    play: (text) =>
      session.send({ type: "played", ...play(session.state.game, english.read(text), anyWord) }),
    deal: (difficulty = "normal") =>
      session.send({
        type: "dealt",
        request,
        puzzle,
        difficulty,
        words: { find: anyWord.find },
      }),
    of: (type) => session.effects.filter((effect) => effect.type === type),
    moves: () => session.state.game.moves.map(({ spelling }) => spelling),
    request,
  };
  return session.send({ type: "open", request, record });
}

test("a move is saved", () => {
  const session = opened().deal().play("stare");
  expect(session.of("save").map(({ record }) => record.moves)).toEqual([["stare"]]);
});

test("a move asks again for words that failed to arrive", () => {
  const session = opened().send({ type: "await" });
  session.send({ type: "undealt", request: session.request });
  expect(session.state).toMatchObject({ phase: "loading", hasFailed: true });
  expect([session.send({ type: "await" }).of("deal").length, session.deal().state.phase]).toEqual([
    2,
    "ready",
  ]);
});

test("words for a puzzle that was left are dropped", () => {
  const session = opened();
  session.send({ type: "open", request: { ...session.request, number: 360 } });
  expect(session.deal().state.phase).toBe("loading");
});

test("another tab's move shows, and this tab's own coming back changes nothing", () => {
  const session = opened().deal().play("stare");
  const { state } = session;
  expect(session.send({ type: "stored", record: structuredClone(state.record) }).state).toBe(state);
  session.send({ type: "stored", record: makeRecord(gameWith("beget", "stare mound"), NOON) });
  expect([session.moves(), session.state.justPlayed]).toEqual([["stare", "mound"], false]);
});

test("at midnight an untouched puzzle gives way with its draft, and one in play does not", () => {
  const idle = opened().deal().send({ type: "tick", now: TOMORROW });
  expect(idle.effects.at(-1)).toEqual({ type: "open-day", number: 360, draftOf: idle.request });
  expect(opened().send({ type: "await" }).send({ type: "tick", now: TOMORROW }).of("open-day")).toEqual([]);
  const busy = opened().deal().play("stare").send({ type: "tick", now: TOMORROW });
  expect([busy.of("open-day"), busy.state.today]).toEqual([[], 360]);
});

test("a letter that easy has shown is stored, and keeps the game easy", () => {
  const session = opened(gameWith("beget", "", { game: "wordguess" })).deal();
  session.send({ type: "difficulty", difficulty: "easy" }).send({ type: "difficulty", difficulty: "hard" });
  expect(session.of("save")).toMatchObject([{ record: { difficulty: "easy", moves: [] } }]);
  expect([session.state.game.difficulty, session.of("prefer").length]).toEqual(["easy", 2]);
});

test.each([
  ["wordguess", "daily", "easy", "normal"],
  ["wordguess", "archive", "easy", "normal"],
  ["wordguess", "challenge", "easy", "normal"],
  ["wordguess", "practice", "easy", "easy"],
  ["wordguess", "daily", "hard", "hard"],
  ["colors", "daily", "easy", "easy"],
])("%s in mode %s, with %s remembered, starts as %s", (game, mode, remembered, difficulty) => {
  const session = opened(gameWith("beget", "", { game, mode }));
  expect(difficultyOf(session.state, remembered)).toBe(difficulty);
  expect(session.deal(remembered).state.game.difficulty).toBe(difficulty);
});

test("no remembered difficulty shows or stores anything of a daily game", () => {
  for (const game of GAME_IDS) {
    const boardsOf = (difficulty) => {
      const session = opened(gameWith("beget", "", { game })).deal(difficulty);
      return [view(session.state.game).boards, session.of("save")];
    };
    for (const difficulty of DIFFICULTIES) expect(boardsOf(difficulty)).toEqual(boardsOf("normal"));
  }
});

test("easy holds if it is chosen while the words are on their way, but not for the next day", () => {
  const session = opened(gameWith("beget", "", { game: "wordguess" }));
  session.send({ type: "difficulty", difficulty: "easy" });
  expect([difficultyOf(session.state), session.deal("easy").state.game.difficulty]).toEqual(["easy", "easy"]);
  session.send({ type: "open", request: session.request });
  expect(session.deal("easy").state.game.difficulty).toBe("normal");
});

test("a puzzle that was only looked at on its day is an archive game later", () => {
  const seen = makeRecord(gameWith("beget", "", { game: "wordguess", difficulty: "easy" }), NOON);
  const session = opened(gameWith("beget", "", { game: "wordguess", mode: "archive" }), seen)
    .deal()
    .play("e");
  expect(session.of("save").at(-1).record).toMatchObject({ mode: "archive", difficulty: "easy" });
});

test("a daily game has no hint and cannot be given up", () => {
  const session = opened().deal().send({ type: "hint" }).send({ type: "give-up" });
  expect([session.state.hint, session.of("save")]).toEqual([undefined, []]);
});

test("a hint marks the game only once it is given, and only for the position that it is about", () => {
  const session = opened(gameWith("beget", "", { mode: "archive" }))
    .deal()
    .send({ type: "hint" });
  const asked = session.state.game;
  session.send({ type: "hinted", game: asked });
  expect([session.state.hint.status, session.of("save")]).toEqual(["failed", []]);
  session.play("stare").send({ type: "hint" }).send({ type: "hinted", game: asked, shown: 1 });
  expect(session.state.game.hinted).toBeUndefined();
  expect(session.send({ type: "hinted", game: session.state.game, shown: 1 }).state.record.hinted).toBe(true);
});

test("each press asks for one more step of a hint, and after a failure for the first that was not shown", () => {
  const session = opened(gameWith("beget", "", { mode: "archive" })).deal();
  const { game } = session.state;
  session.send({ type: "hint" }).send({ type: "hint" }).send({ type: "hinted", game, shown: 1 });
  expect(session.state.hint).toEqual({ status: "thinking", asked: 2, shown: 1 });
  session.send({ type: "hint" }).send({ type: "hinted", game }).send({ type: "hint" });
  expect(session.state.hint).toEqual({ status: "thinking", asked: 2, shown: 1 });
  expect(session.send({ type: "hinted", game, shown: 2 }).state.hint.status).toBe("given");
  session.send({ type: "close-hint" }).send({ type: "hinted", game, shown: 3 });
  expect([session.state.hint, session.state.record.hinted]).toEqual([undefined, true]);
});

test("the day's game is opened anew when its record is deleted elsewhere", () => {
  const session = opened().deal().play("stare").send({ type: "stored", record: undefined });
  expect(session.effects.at(-1)).toEqual({ type: "reopen" });
});
