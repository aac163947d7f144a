import { view } from "@/lib/games/play";
import { gameWith } from "@/test/games";
import { hasMoved, withEvent, withSameBoard } from "./changes";

function raceAfter(moves: string, serial = 1) {
  const game = gameWith("beget", moves);
  const rows = [{ seat: 1, progress: { moves: game.moves.length } }];
  return { id: "r", revision: 4, game: "mastermind", serial, seat: 1, rows, board: view(game) };
}

test("a move counts as played by the racer's row, and only within its round", () => {
  const later = [raceAfter("stare"), raceAfter(""), raceAfter("stare", 2)];
  expect(later.map((race) => hasMoved(raceAfter(""), race))).toEqual([true, false, false]);
});

test("a board that has not changed stays the same object", () => {
  const before = raceAfter("stare");
  expect(withSameBoard(raceAfter("stare"), before).board).toBe(before.board);
  expect(withSameBoard(raceAfter("stare mound"), before).board.boards[0].rows).toHaveLength(2);
});

test("events are taken in order, and a gap or a move in another tab asks for the whole", () => {
  const race = raceAfter("");
  const after = (revision, seat, id = "r") => withEvent(race, { id, revision, rows: [{ seat }] });
  expect(after(5, 2).rows.map(({ seat }) => seat)).toEqual([1, 2]);
  expect([after(4, 2), after(5, 2, "other"), after(6, 2), after(5, 1)]).toEqual([
    race,
    race,
    undefined,
    undefined,
  ]);
});
