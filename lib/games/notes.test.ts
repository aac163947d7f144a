import { gameWith } from "@/test/games";
import { hasNotes } from "../notes/edit";
import { cycleNote, withNotes } from "./notes";
import { view } from "./play";

const plain = view(gameWith("beget", "stare mound eight donut"));
const noted = (notes) => withNotes(plain, notes).boards[0].rows.map(({ tiles }) => tiles);

test("a tile goes round miss, cow, bull and none", () => {
  let notes;
  const seen = [1, 2, 3, 4].map(() => noted((notes = cycleNote(notes, 2, 1)))[2][1].note);
  expect([seen, hasNotes(notes)]).toEqual([["miss", "cow", "bull", undefined], false]);
});

test("a row with no bulls or cows strikes its letters out, in other rows too", () => {
  const struck = noted({ rows: ["", "b"] }).map((row) =>
    row.map(({ note, sure }) => (note === "miss" && sure ? "-" : ".")).join(""),
  );
  expect(struck).toEqual([".....", "-----", ".....", "----."]);
});

test("each of several boards has its own notes, until it is solved", () => {
  const herd = view(gameWith("beget eight stare", "stare", { game: "herd", counts: true }));
  const { boards } = withNotes(herd, cycleNote(cycleNote(undefined, 0, 6), 0, 11));
  expect(boards.map(({ rows }) => rows[0].tiles[1].note)).toEqual([undefined, "miss", undefined]);
});
