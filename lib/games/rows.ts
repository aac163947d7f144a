// One board of a word game, as rows of feedback.
import type { Word } from "../letters/letters";
import type { BoardTranslate } from "./board-strings";
import type { Game } from "./game";
import { bestMarks, score } from "./score";
import type { BoardView, ProvedMarks, RowView, View } from "./view";

type Options = { solvedAfter?: number; isCounted: boolean; proved?: ProvedMarks };

/** The best that the tiles' marks and notes say of each key. */
export function keyMarks(rows: readonly RowView[]): BoardView["keys"] {
  const marks = rows.map(({ tiles }) =>
    tiles.map(({ mark, note }) => mark ?? (note === "in" ? undefined : note)),
  );
  return Object.fromEntries(bestMarks(rows, marks));
}

export function boardOfRows(
  game: Game,
  answer: Word,
  { solvedAfter, isCounted, proved }: Options,
): BoardView {
  const isSolved = solvedAfter !== undefined;
  const scored = game.moves
    .slice(0, solvedAfter)
    .map((move) => ({ ...move, ...score(answer.keys, move.keys) }));
  // The letters of a row with no bulls or cows are ruled out wherever they stand.
  const absent = scored.flatMap(({ bulls, cows, keys }) => (bulls + cows === 0 ? keys : []));
  const rows = scored.map(({ spelling, tiles, keys, signs, bulls, cows, marks }, row) => ({
    spelling,
    keys,
    bulls,
    cows,
    tiles: tiles.map((text, place) => {
      const note = absent.includes(keys[place] ?? "") ? "miss" : proved?.[row]?.[place];
      // Once the word is found, counts give way to the tiles that earned them.
      const known = isCounted && !isSolved ? { note, sure: note !== undefined } : { mark: marks[place] };
      return { text, sign: signs?.[place], ...known };
    }),
  }));
  return { rows, keys: keyMarks(rows), isSolved };
}

export function describeRow(
  { spelling, tiles, bulls, cows }: RowView,
  isCounted: boolean,
  t: BoardTranslate,
): string {
  const parts = isCounted
    ? [t("count.bulls", { count: bulls }), t("count.cows", { count: cows })]
    : tiles.map(({ text, mark = "miss" }) => `${text} ${t(`mark.${mark}`)}`);
  return `${spelling}: ${parts.join(", ")}.`;
}

export function announceRows(
  { boards, isCounted, triesAllowed, triesLeft }: View,
  t: BoardTranslate,
): string {
  return boards
    .flatMap(({ rows }, board) => {
      const row = rows[triesAllowed - triesLeft - 1];
      const name = boards.length > 1 ? `${t("board.number", { number: board + 1 })}, ` : "";
      return row ? name + describeRow(row, isCounted, t) : [];
    })
    .join(" ");
}
