import { jest } from "@jest/globals";
import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { boardOn } from "@/test/boards";
import { english, gameWith } from "@/test/games";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const withoutZ = { letters: english, find: (word) => (word.spelling.includes("z") ? undefined : word) };
const board = (options = {}, game = gameWith("beget")) => boardOn(game, withoutZ, options);
const slow = (game = gameWith("beget")) => board({ isSlow: true }, game);

function inLanguage(locale, answer, game = "mastermind") {
  const { letters } = readLanguage(locale);
  return boardOn(gameWith(answer, "", { locale, game }), { letters, find: (word) => word });
}

test("a move empties the draft, and a refusal keeps it and shows for a while", () => {
  const played = board().type("stare\nzebra\n");
  expect([played.moves(), played.draft()]).toEqual([["stare"], "zebra"]);
  expect(played.controller.state.refusal).toEqual({ reason: "not-a-word" });
  jest.advanceTimersByTime(5000);
  expect(played.controller.state.refusal).toBeUndefined();
});

test("Clear empties the row", () => {
  expect(board().type("sta\x7fmo").draft()).toBe("mo");
});

describe("with a source that answers later", () => {
  test.each(["mastermind", "wordguess"])("in %s it makes no difference when it answers", async (game) => {
    const part = fc.constantFrom("stare\n", "mound\n", "beget\n", "e", "t", "\n", "_", "\b", "\x7f", "?");
    await fc.assert(
      fc.asyncProperty(fc.array(part, { maxLength: 12 }), async (parts) => {
        const start = gameWith("beget", "", { game, tries: 3 });
        const [prompt, late] = [board({}, start), slow(start)];
        for (const keys of parts) {
          if (keys === "?") await late.answer();
          else [prompt, late].forEach((one) => one.type(keys));
          // What follows a refused word is another matter: see below.
          if (prompt.controller.state.refusal) await late.answerAll();
        }
        await late.answerAll();
        expect([late.moves(), late.controller.state.draft]).toEqual([
          prompt.moves(),
          prompt.controller.state.draft,
        ]);
      }),
    );
  });

  test("what is typed meanwhile shows at once, as the next row", async () => {
    const played = slow().type("stare\nmo");
    expect(played.controller.state).toMatchObject({ sent: { text: "stare" }, draft: { tiles: ["m", "o"] } });
    await played.answer();
    expect(played.controller.state).toMatchObject({ sent: undefined, justPlayed: true });
    expect([played.moves(), played.draft()]).toEqual([["stare"], "mo"]);
  });

  test("a refused word returns to its row, or is named if the next has been begun", async () => {
    const [alone, followed] = [slow().type("zebra\n"), slow().type("zebra\nmo")];
    await alone.answer();
    await followed.answer();
    expect([alone.draft(), alone.controller.state.refusal]).toEqual(["zebra", { reason: "not-a-word" }]);
    followed.type("u");
    expect([followed.draft(), followed.controller.state.refusal]).toEqual([
      "mou",
      { reason: "not-a-word", word: "zebra" },
    ]);
  });

  test("a move that could not be judged returns to its row, and Enter sends it again", async () => {
    const played = slow().type("stare\n");
    await played.fail();
    expect([played.moves(), played.draft()]).toEqual([[], "stare"]);
    await played.type("\n").answer();
    expect(played.moves()).toEqual(["stare"]);
  });

  test.each(["before", "after"])("one guess at most waits for a source that stalls %s it", async (when) => {
    const played = slow();
    played.change({ isStalled: when === "before" });
    played.type("stare\nmound\n").change({ isStalled: true });
    expect([played.draft(), played.controller.state.refusal]).toEqual(["mound", { reason: "waiting" }]);
    played.change({ isStalled: false });
    await played.answerAll();
    expect([played.moves(), played.draft()]).toEqual([["stare"], "mound"]);
  });

  test("nothing of one game reaches the next", async () => {
    const played = slow().type("zebra\nmound\n");
    played.change({ id: "next", game: gameWith("banal") });
    await played.answerAll();
    const { sent, refusal, justPlayed } = played.controller.state;
    expect([played.moves(), played.draft(), sent, refusal, justPlayed]).toEqual([
      [],
      "",
      undefined,
      undefined,
      false,
    ]);
  });

  test("a reload keeps a word that was being sent, unless it has been played", () => {
    const played = slow().type("stare\n");
    expect(played.reloaded().state.draft.tiles.join("")).toBe("stare");
    played.world.game = gameWith("beget", "stare");
    expect(played.reloaded().state.draft.tiles).toEqual([]);
  });
});

test("notes are the source's, and show on the view", () => {
  const { controller, world } = board({}, gameWith("beget", "stare mound eight"));
  [0, 2, 2].forEach((row) => controller.tapTile(row, row === 0 ? 1 : 0));
  const { rows } = controller.state.view.boards[0];
  expect([world.game.notes.rows, rows[0].tiles[1].note, rows[2].tiles[0].note]).toEqual([
    [".-", "", "c"],
    "miss",
    "cow",
  ]);
  controller.setNotes(undefined);
  expect(controller.state.view.boards[0].rows[0].tiles[1].note).toBeUndefined();
});

test.each([
  ["en", "beget", "stares", "stare"],
  ["ko", "학생", "학생들", "학생"],
  ["vi", "sách", "người", "ngày"],
  ["ja", "ひまわり", "しんかんせん", "しんかん"],
  ["ja", "ひまわり", "shinkansen", "shinkan"],
  ["ja", "ひまわり", "tomodachin", "tomodachi"],
  ["zh", "画蛇添足(huà-shé-tiān-zú)", "yi xin yi yi de", "yi xin yi yi"],
  ["hi", "सरकार", "सरकारें हैं", "सरकारें"],
])("in %s, with %s hidden, %s is too long and is not cut to fit", (locale, answer, long, fitting) => {
  for (const via of ["field", undefined]) {
    const played = inLanguage(locale, answer);
    played.controller.press({ text: long, via });
    if (via) expect(played.reloaded().state.draft).toEqual(played.controller.state.draft);
    played.type("\n");
    expect([played.moves(), played.controller.state.refusal]).toEqual([[], { reason: "too-long" }]);
    played.type("\x7f").controller.press({ text: fitting, via });
    expect(played.type("\n").moves()).toHaveLength(1);
  }
});

test.each([
  ["vi", "đường", "dd uw oo", ["đ", "ư", "ô"]],
  ["vi", "đường", "dduwoo", ["đ", "ư", "ô"]],
  ["vi", "đường", "d\nu\no\n", ["d", "u", "o"]],
  ["vi", "đường", "owfngw", ["ờ", "n", "g", "ư"]],
  ["vi", "đường", "d\bfjzb", ["b"]],
  ["hu", "asztal", "szsa", ["sz", "s", "a"]],
])("in %s Wordguess, with %s hidden, the keys %j play %j", (locale, answer, keys, letters) => {
  const played = inLanguage(locale, answer, "wordguess").type(keys);
  jest.advanceTimersByTime(1000);
  expect(played.world.game.moves.map(({ keys }) => keys[0])).toEqual(
    letters.map((letter) => readLanguage(locale).letters.read(letter).keys[0]),
  );
});

test("a letter that the next key may change shows until it is played, and a tap is never held", () => {
  const played = inLanguage("vi", "đường", "wordguess").type("d");
  expect([played.controller.state.held, played.moves()]).toEqual(["d", []]);
  expect(played.type("u", "tap").moves()).toEqual(["d", "u"]);
});
