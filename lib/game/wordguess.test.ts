import { readLanguage } from "@/catalog/folder";
import { anyWord, english, gameWith } from "@/test/games";
import { makeShareText } from "../share/share-text";
import { outcome, play, triesLeft } from "./play";
import { shownTiles } from "./wordguess";

const game = (answer, moves, options = {}) =>
  gameWith(answer, moves, { game: "wordguess", tries: 8, ...options });
const shown = (each) =>
  shownTiles(each)
    .map((tile) => tile ?? "_")
    .join("");

test("in Spanish, a reveals á, and n does not reveal ñ", () => {
  expect(shown(game("árbol", "a", { locale: "es" }))).toBe("á____");
  expect(shown(game("niñas", "n", { locale: "es" }))).toBe("n____");
});

test("in Hindi, a letter reveals its whole cluster, and a vowel sign is no move", () => {
  const { letters } = readLanguage("hi");
  const start = game("किताब", "क", { locale: "hi" });
  expect(shown(start)).toBe("कि__");
  expect(play(start, letters.read("ा"), { alphabet: letters.alphabet }).refusal).toEqual({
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
