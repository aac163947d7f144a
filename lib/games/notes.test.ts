import { gameWith } from "@/test/games";
import { cycleNote, disagrees, hasNotes, notesOn } from "./notes";

const game = gameWith("beget", "stare mound eight donut");

test("a tile goes round miss, cow, bull and none", () => {
  let notes = [];
  const seen = [1, 2, 3, 4].map(() => notesOn(game, (notes = cycleNote(notes, 2, 1)))[2][1].mark);
  expect([seen, hasNotes(notes)]).toEqual([["miss", "cow", "bull", undefined], false]);
});

test("a row with no bulls or cows strikes its letters out, in other rows too", () => {
  const struck = notesOn(game, ["", "b"]).map((row) =>
    row.map(({ mark, sure }) => (mark === "miss" && sure ? "-" : ".")).join(""),
  );
  expect(struck).toEqual([".....", "-----", ".....", "----."]);
});

test.each([
  ["-c--c", false],
  [".c...", false],
  ["b....", true],
  ["ccc..", true],
  ["----.", true],
])("notes %s on a row of two cows disagree: %s", (row, expected) => {
  expect(disagrees(game, 0, notesOn(game, [row])[0])).toBe(expected);
});
