import { gameWith } from "@/test/games";
import { cycleNote, hasNotes, withNotes } from "./notes";
import { view } from "./play";

const plain = view(gameWith("beget", "stare mound eight donut"));
const [{ rows }] = plain.boards;
const notedRows = (notes) => withNotes(plain, notes).boards[0].rows;
const noted = (notes) => notedRows(notes).map(({ tiles }) => tiles);

test("a tile goes round miss, cow, bull and none", () => {
  let notes = [];
  const seen = [1, 2, 3, 4].map(() => noted((notes = cycleNote(rows, notes, 2, 1)))[2][1].note);
  expect([seen, hasNotes(notes)]).toEqual([["miss", "cow", "bull", undefined], false]);
});

test("a row with no bulls or cows strikes its letters out, in other rows too", () => {
  const struck = noted(["", "b"]).map((row) =>
    row.map(({ note, sure }) => (note === "miss" && sure ? "-" : ".")).join(""),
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
  expect(notedRows([row])[0].isDoubtful).toBe(expected);
});

test("a note carries over to the same letter in the same place in later rows, and goes from all of them", () => {
  const column = (notes) => noted(notes).map((row) => row[4].note);
  const bull = ["", "", "....b"];
  expect(column(bull)).toEqual([undefined, "miss", "bull", "bull"]);
  expect(column(cycleNote(rows, bull, 3, 4))).toEqual([undefined, "miss", undefined, undefined]);
});
