import { view } from "@/lib/games/play";
import { english, gameWith } from "@/test/games";
import { answered, newDesk, note, press, see, withNotes } from "./desk";
import { withEvent } from "./view";

function sightAfter(moves: string, serial = 1) {
  const game = gameWith("beget", moves);
  const rows = [{ seat: 1, progress: { moves: game.moves.length } }];
  return { id: "r", revision: 4, game: "mastermind", serial, seat: 1, rows, board: view(game) };
}
const typed = (desk, ...inputs) =>
  inputs.reduce((next, text) => press(next, text === "Enter" ? text : { text }, english), desk);
const sent = typed(newDesk(sightAfter("")), "stare", "Enter", "mo");

test("what is typed while a move is on its way goes into the next row", () => {
  expect(sent).toMatchObject({ sent: "stare", draft: { tiles: [..."stare"] } });
  const desk = answered(sent, sightAfter("stare"), undefined, english);
  expect([desk.sent, desk.draft.tiles, desk.justPlayed]).toEqual([undefined, ["m", "o"], true]);
});

test("a refused word stays in its row, but one refused because its first answer was lost has been played", () => {
  const desk = typed(newDesk(sightAfter("")), "stare", "Enter");
  const refused = answered(desk, sightAfter(""), { reason: "not-a-word" }, english);
  const repeated = answered(desk, sightAfter("stare"), { reason: "repeated" }, english);
  expect([refused.refusal, refused.draft.tiles.length]).toEqual([{ reason: "not-a-word" }, 5]);
  expect([repeated.refusal, repeated.draft.tiles.length]).toEqual([undefined, 0]);
});

test("nothing of one round reaches the next", () => {
  const next = sightAfter("", 2);
  expect(answered(sent, next, { reason: "finished" }, english)).toEqual(newDesk(next));
  expect(see(sent, next)).toEqual(newDesk(next));
});

test("notes on the server's view look as they do in a game on the device", () => {
  const sight = sightAfter("stare mound eight");
  const { notes } = note(note(note(newDesk(sight), 0, 1, english), 2, 0, english), 2, 0, english);
  expect(notes).toEqual([".-", "", "c"]);
  expect(withNotes(sight.board, notes, english)).toEqual(
    view({ ...gameWith("beget", "stare mound eight"), notes }),
  );
});

test("news is taken in order, and a gap or a move in another tab asks for the whole", () => {
  const sight = sightAfter("");
  const news = (revision, seat, id = "r") => withEvent(sight, { id, revision, rows: [{ seat }] });
  expect(news(5, 2).rows.map(({ seat }) => seat)).toEqual([1, 2]);
  expect([news(4, 2), news(5, 2, "other"), news(6, 2), news(5, 1)]).toEqual([
    sight,
    sight,
    undefined,
    undefined,
  ]);
});
