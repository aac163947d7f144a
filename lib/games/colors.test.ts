import fc from "fast-check";
import { anyWord, english, gameWith } from "@/test/games";
import { colors } from "./colors";
import { play, view } from "./play";

const colorsGame = (answer, moves, difficulty = "normal") =>
  gameWith(answer, moves, { game: "colors", tries: 6, difficulty });
const keysOf = (game) => new Map(Object.entries(view(game).boards[0].keys));
const word = fc.string({ unit: fc.constantFrom(..."abcde"), minLength: 4, maxLength: 4 });

test("a key that was a bull stays one", () => {
  for (const moves of ["geese", "geese eerie", "geese eerie elder"])
    expect(keysOf(colorsGame("those", moves)).get("e")).toBe("bull");
});

test("keys only ever improve", () => {
  const rank = (mark) => [undefined, "miss", "cow", "bull"].indexOf(mark);
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 4 }), word, (answer, moves, next) => {
      const [before, after] = [moves, [...moves, next]].map((each) =>
        keysOf(colorsGame(answer, each.join(" "))),
      );
      for (const [key, mark] of before) expect(rank(after.get(key))).toBeGreaterThanOrEqual(rank(mark));
    }),
  );
});

test.each([
  ["slept", { reason: "contradicts", row: 2, clash: { kind: "place", letter: "e", place: 4 } }],
  ["leers", { reason: "contradicts", row: 2, clash: { kind: "place", letter: "s", place: 1 } }],
  ["sweel", undefined],
])("hard, after sleep has shown two E's: %s", (guess, refusal) => {
  expect(play(colorsGame("steel", "mound sleep", "hard"), english.read(guess), anyWord).refusal).toEqual(
    refusal,
  );
});

test("hard never refuses the answer", () => {
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 4 }), (answer, moves) => {
      fc.pre(!moves.includes(answer));
      expect(play(colorsGame(answer, moves.join(" "), "hard"), english.read(answer), anyWord)).toHaveProperty(
        "game",
      );
    }),
  );
});

test("shared rows are in tile order", () => {
  expect(colors.share.write(colorsGame("beget", "geese"))).toEqual(["🟦🟩🟦⬜⬜"]);
});
