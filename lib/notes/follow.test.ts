import fc from "fast-check";
import { readGoals, readLanguage } from "@/catalog/folder";
import { gameWith } from "@/test/games";
import { withNotes } from "../games/notes";
import { view } from "../games/play";
import { score } from "../games/score";
import { unfitRow } from "./check-draft";
import { cycleLetterNote, letterNotesOn, withLetterNote, withTileNote } from "./edit";
import { followNotes } from "./follow";

const followed = (game, notes, helps = true) =>
  followNotes(withNotes(view(game), notes), notes, helps).boards[0];
const SIGNS = { miss: "-", cow: "c", bull: "b", in: "i" };
const drawn = ({ rows }) =>
  rows.map(({ tiles }) => tiles.map(({ note }) => SIGNS[note] ?? ".").join("")).join(" ");

test.each([
  [
    "a letter that is ruled out is out in every row",
    "beget",
    "stare eight",
    { rows: ["", ".-"] },
    "..... .-...",
  ],
  ["so is one that is marked on its key", "beget", "stare tiger", { letters: { r: "-" } }, "...-. ....-"],
  ["a count that is used up rules out the rest", "beget", "stare", { letters: { t: "i", e: "i" } }, "-c--c"],
  ["as many tiles as the count are all in", "beget", "eight", { rows: [".-.-"] }, "i-i-i"],
  ["a bull is a cow in another place", "beget", "eight stare", { rows: ["....b"] }, "....b .c..."],
  ["a bull stays one in the same place", "beget", "eight donut", { rows: ["....b"] }, "....b ----b"],
  ["a miss on one copy leaves another possible", "banal", "label lemon", { rows: ["-"] }, "-.... ....."],
  ["the scores alone can prove a letter", "beget", "mound donut", undefined, "----- ----b"],
])("%s", (_, answer, moves, notes, expected) => {
  expect(drawn(followed(gameWith(answer, moves), notes))).toBe(expected);
});

test("with the help off only the player's own notes show, and reach the keys", () => {
  const board = followed(gameWith("beget", "stare tiger"), { rows: ["...-"], letters: { g: "i" } }, false);
  expect([drawn(board), board.keys]).toEqual(["...-. .....", { r: "miss", g: "in" }]);
});

test.each([
  ["-c--c", false],
  [".c...", false],
  ["b....", true],
  ["ccc..", true],
  ["----.", true],
])("notes %s on a row of two cows disagree: %s", (row, expected) => {
  for (const helps of [true, false])
    expect(followed(gameWith("beget", "stare"), { rows: [row] }, helps).rows[0].isDoubtful).toBe(expected);
});

test("rows that cannot all be true are named, and no others", () => {
  const board = followed(gameWith("beget", "stare bring eight"), { rows: [".-", "", "....b"] });
  expect(board.rows.map(({ isDoubtful }) => isDoubtful)).toEqual([true, false, true]);
  expect(board.rows.flatMap(({ tiles }) => tiles.filter(({ isImplied }) => isImplied))).toEqual([]);
});

test("a letter goes round out, in and none, on the boards that are named", () => {
  let notes;
  const seen = [1, 2, 3].map(() => {
    notes = cycleLetterNote(notes, [0, 2], "e");
    return [0, 1, 2].map((board) => letterNotesOn(notes, board).get("e") ?? "").join();
  });
  expect(seen).toEqual(["miss,,miss", "in,,in", ",,"]);
});

/** Notes from a stream of numbers: true ones, unless `lie` is set. */
function notesFor(game, rolls, lie = false) {
  const plain = view(game);
  const [{ keys: answer }] = game.puzzle.answers;
  return rolls.reduce((notes, roll) => {
    const row = roll % game.moves.length;
    const { keys } = game.moves[row];
    const place = (roll >> 4) % keys.length;
    const mark = lie && roll & 2048 ? ["miss", "cow", "bull"][roll % 3] : score(answer, keys).marks[place];
    const isIn = lie ? mark !== "miss" : answer.includes(keys[place]);
    return roll & 1024
      ? withLetterNote(notes, 0, keys[place], isIn ? "in" : "miss")
      : withTileNote(notes, plain, 0, row, place, mark);
  }, undefined);
}

const rolls = fc.array(fc.noBias(fc.nat(4095)), { maxLength: 7 });
const isTrue = (note, mark) => note === undefined || note === mark || (note === "in" && mark !== "miss");

function falseNotes({ rows, keys }, answer, onlyImplied = false) {
  const tiles = rows.flatMap((row) => {
    const { marks } = score(answer, row.keys);
    return row.tiles.filter(
      ({ note, isImplied }, place) => (isImplied || !onlyImplied) && !isTrue(note, marks[place]),
    );
  });
  return [...tiles, ...Object.keys(keys).filter((key) => (keys[key] === "miss") === answer.includes(key))];
}

test.each(["en", "hu", "cy", "hi", "zh"])("in %s true notes never imply a false one", (locale) => {
  const goal = fc.constantFrom(...readGoals(readLanguage(locale)).daily.map(({ spelling }) => spelling));
  let implied = 0;
  fc.assert(
    fc.property(
      fc.uniqueArray(goal, { minLength: 2, maxLength: 7 }),
      rolls,
      ([answer, ...moves], numbers) => {
        const game = gameWith(answer, moves.join(" "), { locale });
        const board = followed(game, notesFor(game, numbers));
        fc.pre(!board.isSolved);
        implied += board.rows.flatMap(({ tiles }) => tiles.filter(({ isImplied }) => isImplied)).length;
        expect([board.hasConflict, falseNotes(board, game.puzzle.answers[0].keys)]).toEqual([false, []]);
      },
    ),
    { numRuns: 60 },
  );
  expect(implied).toBeGreaterThan(0);
});

describe("against every word of four letters from five", () => {
  const all = [1, 2, 3].reduce(
    (words) => words.flatMap((word) => [..."abcde"].map((one) => word + one)),
    [..."abcde"],
  );
  const games = fc
    .uniqueArray(fc.noBias(fc.constantFrom(...all)), { minLength: 2, maxLength: 5 })
    .map(([answer, ...moves]) => gameWith(answer, moves.join(" ")));
  const fits = (word, rows) =>
    rows.every(({ keys, bulls, cows }) => {
      const counts = score([...word], keys);
      return counts.bulls === bulls && counts.cows === cows;
    });

  test("what is implied holds for each word that fits the scores and the notes, true or not", () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(games, rolls, (game, numbers) => {
        const notes = notesFor(game, numbers, true);
        const board = followed(game, notes);
        const obeys = (word, rows) =>
          fits(word, rows) &&
          [...letterNotesOn(notes, 0)].every(([key, note]) => word.includes(key) === (note === "in")) &&
          rows.every(({ keys, tiles }) => {
            const { marks } = score([...word], keys);
            return tiles.every(({ note, isImplied }, place) => isImplied || isTrue(note, marks[place]));
          });
        const named = board.rows.filter(({ isDoubtful }) => isDoubtful);
        outcomes.add(board.hasConflict);
        const wrong = all.filter((word) =>
          board.hasConflict
            ? obeys(word, named)
            : obeys(word, board.rows) && falseNotes(board, [...word], true).length > 0,
        );
        expect(wrong).toEqual([]);
      }),
      { numRuns: 400 },
    );
    expect(outcomes.size).toBe(2);
  });

  test("notes and the draft's check depend on the rows alone, not on the answer", () => {
    fc.assert(
      fc.property(games, rolls, fc.nat(), (game, numbers, choice) => {
        const notes = notesFor(game, numbers, true);
        const { rows } = view(game).boards[0];
        const fitting = all.filter((word) => fits(word, rows));
        const other = gameWith(
          fitting[choice % fitting.length],
          rows.map(({ spelling }) => spelling).join(" "),
        );
        expect(followed(other, notes)).toEqual(followed(game, notes));
        const seen = view(other);
        expect(all.filter((word) => unfitRow(seen, [...word]) === undefined)).toEqual(fitting);
      }),
    );
  });
});

test("the draft's check names the first row that does not fit, by counts or by tiles", () => {
  const check = (game, draft) => unfitRow(view(gameWith("beget", "mound stare", { game })), [...draft]);
  expect(["below", "belle", "legit", "tweak"].map((draft) => check("mastermind", draft))).toEqual([
    0,
    1,
    undefined,
    1,
  ]);
  expect([check("mastermind", "respy"), check("colors", "respy")]).toEqual([1, 1]);
  expect([check("mastermind", "relic"), check("colors", "relic")]).toEqual([undefined, 1]);
});
