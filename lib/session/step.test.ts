import fc from "fast-check";
import { english, gameWith } from "@/test/games";
import { DIFFICULTIES, GAME_IDS } from "../games/game";
import { view } from "../games/play";
import { makeRecord } from "../history/record";
import { EMPTY_DRAFT } from "../letters/draft";
import { startOfDay } from "../puzzle/calendar";
import { difficultyOf, step } from "./step";

const NOON = startOfDay(359).getTime() + 12 * 3_600_000;
const TOMORROW = NOON + 24 * 3_600_000;

/** A session on the puzzle of this game, with every effect so far. */
function sitting({ puzzle } = gameWith("beget"), record = undefined) {
  const request = {
    locale: "en",
    game: puzzle.game,
    mode: puzzle.mode,
    number: puzzle.number,
    id: puzzle.id,
  };
  const session = {
    state: { phase: "problem", problem: "clock", letters: english, dailyLength: 5, today: 359 },
    effects: [],
    send(event) {
      const next = step(session.state, { now: NOON, ...event });
      session.state = next.state;
      session.effects.push(...next.effects);
      return session;
    },
    type(text) {
      for (const key of text) session.send({ type: "input", input: key === "\n" ? "Enter" : { text: key } });
      return session;
    },
    deal: (difficulty = "normal") =>
      session.send({
        type: "dealt",
        request,
        puzzle,
        difficulty,
        find: (word) => (word.spelling.includes("z") ? undefined : word),
      }),
    of: (type) => session.effects.filter((effect) => effect.type === type),
    moves: () => session.state.game.moves.map(({ spelling }) => spelling),
    request,
  };
  return session.send({ type: "open", request, record, draft: EMPTY_DRAFT });
}

test("a move is saved and empties the draft, and a refusal keeps it", () => {
  const session = sitting().deal().type("stare\nzebra\n");
  expect(session.of("save").map(({ record }) => record.moves)).toEqual([["stare"]]);
  expect([session.state.refusal, session.state.draft.tiles.join("")]).toEqual([
    { reason: "not-a-word" },
    "zebra",
  ]);
});

test("it makes no difference when the words arrive", () => {
  const keys = fc
    .array(fc.constantFrom("stare\n", "mound\n", "beget\n", "z", "e", "\n", "_"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(keys, keys, (early, late) => {
      const [first, second] = [
        sitting()
          .deal()
          .type(early + late),
        sitting().type(early).deal().type(late),
      ];
      expect([second.moves(), second.state.draft]).toEqual([first.moves(), first.state.draft]);
    }),
  );
});

test("words that fail to arrive keep the draft, and Enter asks again", () => {
  const session = sitting().type("stare\n");
  session.send({ type: "undealt", request: session.request });
  expect(session.state).toMatchObject({ phase: "loading", hasFailed: true });
  expect([session.type("\n").of("deal").length, session.deal().moves()]).toEqual([2, ["stare"]]);
});

test("words for a puzzle that was left are dropped", () => {
  const session = sitting();
  session.send({ type: "open", request: { ...session.request, number: 360 }, draft: EMPTY_DRAFT });
  expect(session.deal().state.phase).toBe("loading");
});

test("another tab's move shows, and this tab's own coming back changes nothing", () => {
  const session = sitting().deal().type("stare\n");
  const { state } = session;
  expect(session.send({ type: "stored", record: structuredClone(state.record) }).state).toBe(state);
  session.send({ type: "stored", record: makeRecord(gameWith("beget", "stare mound"), NOON) });
  expect([session.moves(), session.state.justPlayed]).toEqual([["stare", "mound"], false]);
});

test("at midnight an untouched puzzle gives way with its draft, and one in play does not", () => {
  const idle = sitting().deal().type("st").send({ type: "tick", now: TOMORROW });
  expect(idle.effects.slice(-2)).toMatchObject([
    { type: "keep-draft", request: { number: 360 } },
    { type: "open-day", number: 360 },
  ]);
  const busy = sitting().deal().type("stare\n").send({ type: "tick", now: TOMORROW });
  expect([busy.of("open-day"), busy.state.today]).toEqual([[], 360]);
});

test("a letter that easy has shown is stored, and keeps the game easy", () => {
  const session = sitting(gameWith("beget", "", { game: "wordguess" })).deal();
  session.send({ type: "difficulty", difficulty: "easy" }).send({ type: "difficulty", difficulty: "hard" });
  expect(session.of("save")).toMatchObject([{ record: { difficulty: "easy", moves: [] } }]);
  expect([session.state.refusal.reason, session.of("prefer").length]).toEqual(["stays-easy", 2]);
});

test.each([
  ["wordguess", "daily", "easy", "normal"],
  ["wordguess", "archive", "easy", "normal"],
  ["wordguess", "challenge", "easy", "normal"],
  ["wordguess", "practice", "easy", "easy"],
  ["wordguess", "daily", "hard", "hard"],
  ["colors", "daily", "easy", "easy"],
])("%s in mode %s, with %s remembered, starts as %s", (game, mode, remembered, difficulty) => {
  const session = sitting(gameWith("beget", "", { game, mode }));
  expect(difficultyOf(session.state, remembered)).toBe(difficulty);
  expect(session.deal(remembered).state.game.difficulty).toBe(difficulty);
});

test("no remembered difficulty shows or stores anything of a daily game", () => {
  for (const game of GAME_IDS) {
    const boardsOf = (difficulty) => {
      const session = sitting(gameWith("beget", "", { game })).deal(difficulty);
      return [view(session.state.game).boards, session.of("save")];
    };
    for (const difficulty of DIFFICULTIES) expect(boardsOf(difficulty)).toEqual(boardsOf("normal"));
  }
});

test("easy holds if it is chosen while the words are on their way, but not for the next day", () => {
  const session = sitting(gameWith("beget", "", { game: "wordguess" }));
  session.send({ type: "difficulty", difficulty: "easy" });
  expect([difficultyOf(session.state), session.deal("easy").state.game.difficulty]).toEqual(["easy", "easy"]);
  session.send({ type: "open", request: session.request, draft: EMPTY_DRAFT });
  expect(session.deal("easy").state.game.difficulty).toBe("normal");
});

test("a puzzle that was only looked at on its day is an archive game later", () => {
  const seen = makeRecord(gameWith("beget", "", { game: "wordguess", difficulty: "easy" }), NOON);
  const session = sitting(gameWith("beget", "", { game: "wordguess", mode: "archive" }), seen)
    .deal()
    .type("e");
  expect(session.of("save").at(-1).record).toMatchObject({ mode: "archive", difficulty: "easy" });
});

test("a daily game has no hint and cannot be given up", () => {
  const session = sitting().deal().send({ type: "hint" }).send({ type: "give-up" });
  expect([session.state.hint, session.of("save")]).toEqual([undefined, []]);
});

test("a hint marks the game only once it is given, and only for the position that it is about", () => {
  const session = sitting(gameWith("beget", "", { mode: "archive" }))
    .deal()
    .send({ type: "hint" });
  const asked = session.state.game;
  session.send({ type: "hinted", game: asked });
  expect([session.state.hint.status, session.of("save")]).toEqual(["failed", []]);
  session.type("stare\n").send({ type: "hint" }).send({ type: "hinted", game: asked, word: "mound" });
  expect(session.state.game.hinted).toBeUndefined();
  expect(session.send({ type: "hinted", game: session.state.game, word: "mound" }).state.record.hinted).toBe(
    true,
  );
});

test("the day's game is opened anew when its record is deleted elsewhere", () => {
  const session = sitting().deal().type("stare\n").send({ type: "stored", record: undefined });
  expect(session.effects.at(-1)).toEqual({ type: "reopen" });
});
