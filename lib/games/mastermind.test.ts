import { anyWord, english, gameWith } from "@/test/games";
import { giveUp, outcome, play, withDifficulty } from "./play";

test.each(["sound", "count", "final", "crown", "quiet"])(
  "hard: after stare scores nothing, %s is refused",
  (guess) => {
    const game = gameWith("mound", "stare", { difficulty: "hard" });
    expect(play(game, english.read(guess), anyWord)).toMatchObject({
      refusal: { reason: "contradicts", row: 1 },
    });
    expect(play(game, english.read("blimp"), anyWord)).toHaveProperty("game");
  },
);

test("traditional takes only isograms", () => {
  const game = gameWith("mound", "", { isograms: true });
  expect(play(game, english.read("geese"), anyWord)).toEqual({ refusal: { reason: "not-an-isogram" } });
});

test("the difficulty is fixed by the first move", () => {
  expect(["", "stare"].map((moves) => withDifficulty(gameWith("mound", moves), "easy").difficulty)).toEqual([
    "easy",
    "normal",
  ]);
});

test("giving up loses a game, but not one that is won", () => {
  expect(["stare", "mound"].map((moves) => outcome(giveUp(gameWith("mound", moves))))).toEqual([
    "lost",
    "won",
  ]);
});
