import { gameWith } from "@/test/games";
import { makeShareText } from "./share-text";

const ltr = { direction: "ltr" };

test("a win has its header, rows sorted so that they leak no places, and the link", () => {
  const game = gameWith("beget", "stare eight beget", { difficulty: "hard" });
  expect(makeShareText(game, { ...ltr, link: "https://example.org/en" })).toBe(
    "Wordherd Mastermind EN 359 3/10*\n\n🔵🔵⚪⚪⚪\n🟢🟢🔵⚪⚪\n🟢🟢🟢🟢🟢\n\nhttps://example.org/en",
  );
});

test("a loss is X, easy is ~, and high contrast swaps green for orange", () => {
  const game = gameWith("beget", "eight", { tries: 1, difficulty: "easy" });
  expect(makeShareText(game, { ...ltr, highContrast: true })).toBe(
    "Wordherd Mastermind EN 359 X/1~\n\n🟠🟠🔵⚪⚪",
  );
});

test("puzzle 1234 has no separator", () => {
  const game = gameWith("Größe", "Größe", { locale: "de", number: 1234 });
  expect(makeShareText(game, ltr)).toMatch(/^Wordherd Mastermind DE 1234 1\/10\n/);
});

test("a right-to-left row is isolated, in reading order", () => {
  const game = gameWith("מוגדר", "לבנים", { locale: "he", tries: 1 });
  expect(makeShareText(game, { direction: "rtl" })).toBe(
    "Wordherd Mastermind HE 359 X/1\n\n\u2067\u200f🔵⚪⚪⚪⚪\u200f\u2069",
  );
});

test.each([
  ["en", "beget", { direction: "ltr" }, "Wordherd Colors EN 359 1/10* archive"],
  ["he", "שולחן", { direction: "rtl" }, "Wordherd Colors HE 359 1/10* archive"],
])("an archive game's header in %s ends in the word", (locale, word, options, header) => {
  const game = gameWith(word, word, { locale, game: "colors", mode: "archive", difficulty: "hard" });
  expect(makeShareText(game, options).split("\n")[0]).toBe(header);
});
