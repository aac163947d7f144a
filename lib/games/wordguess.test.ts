import { readLanguage } from "@/catalog/folder";
import { anyWord, english, gameWith } from "@/test/games";
import { gameOf, makeRecord } from "../history/record";
import { makeShareText } from "../share/share-text";
import { outcome, play, triesLeft, view, withDifficulty } from "./play";

const game = (answer, moves, options = {}) =>
  gameWith(answer, moves, { game: "wordguess", tries: 8, ...options });
const shown = (each) =>
  view(each)
    .boards[0].rows[0].tiles.map(({ text }) => text || "_")
    .join("");

test("in Spanish, a reveals á, and n does not reveal ñ", () => {
  expect(shown(game("árbol", "a", { locale: "es" }))).toBe("á____");
  expect(shown(game("niñas", "n", { locale: "es" }))).toBe("n____");
});

test("in Hindi, a letter reveals its whole cluster, and a vowel sign is no move", () => {
  const { letters } = readLanguage("hi");
  const start = game("किताब", "क", { locale: "hi" });
  expect(shown(start)).toBe("कि__");
  expect(play(start, letters.read("ा"), { letters }).refusal).toEqual({
    reason: "not-a-letter",
  });
});

test("normally only misses cost, and a repeat is refused", () => {
  expect(triesLeft(game("tree", "e x y"))).toBe(6);
  expect(outcome(game("tree", "a b c d f g h i"))).toBe("lost");
  expect(play(game("tree", "x"), english.read("X"), anyWord).refusal).toEqual({ reason: "repeated" });
});

test("easy shows the first letter wherever it stands", () => {
  expect(shown(game("treat", "", { difficulty: "easy" }))).toBe("t___t");
});

test("hard gives a try a tile, and every letter costs one", () => {
  expect(
    ["d g", "d g o", "d d d"].map((moves) => outcome(game("dog", moves, { difficulty: "hard" }))),
  ).toEqual(["playing", "won", "lost"]);
});

test("the share text is one row, and counts the tries spent", () => {
  expect(makeShareText(game("tree", "e x t r"), { direction: "ltr" })).toBe(
    "Wordherd Wordguess EN 359 1/8\n\n🟢⚪🟢🟢",
  );
});

test("a second e is a repeat, and never a miss", () => {
  const hard = game("sneak", "e e x x", { difficulty: "hard" });
  expect([view(hard).turns.map(({ result }) => result), triesLeft(hard)]).toEqual([
    ["hit", "repeat", "miss", "repeat"],
    1,
  ]);
});

test("the letter that easy has shown keeps the game easy, and is not called played", () => {
  const easy = game("sneak", "", { difficulty: "easy" });
  expect(withDifficulty(easy, "hard").difficulty).toBe("easy");
  expect(play(easy, english.read("s"), anyWord).refusal).toEqual({ reason: "shown" });
});

describe("a letter inside a conjunct", () => {
  const { letters } = readLanguage("hi");
  const hindi = (moves) => game("वास्तविक", moves, { locale: "hi", tries: 9 });

  test("uncovers its tile and costs nothing", () => {
    expect([shown(hindi("त")), triesLeft(hindi("त")), view(hindi("त")).boards[0].keys["त"]]).toEqual([
      "_स्त__",
      9,
      "bull",
    ]);
    expect(play(hindi("त"), letters.read("स"), { letters }).refusal).toEqual({ reason: "shown" });
  });

  test("leaves a game that format 1 finished as it ended", () => {
    const old = (moves) =>
      gameOf({ ...makeRecord(hindi(""), 1), version: 1, moves: moves.split(" "), finishedAt: 2 }, letters);
    expect(makeShareText(old("त व स क"), { direction: "ltr" })).toBe(
      "Wordherd Wordguess HI 359 1/9\n\n⚪🟢🟢🟢",
    );
    expect(outcome(old("त व क ख ग घ च छ ज झ ट"))).toBe("lost");
    expect(outcome(gameOf(makeRecord(old("त व क ख ग घ च छ ज झ ट"), 3), letters))).toBe("lost");
  });

  test("is stored, and reads back", () => {
    const record = makeRecord(hindi("त व क"), 1);
    expect([record.version, makeRecord(hindi("स व क"), 1).version]).toEqual([2, 2]);
    expect(outcome(gameOf(record, letters))).toBe("won");
  });
});
