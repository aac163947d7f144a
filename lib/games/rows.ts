// One board of a word game, as rows of feedback.
import type { Word } from "../letters/letters";
import type { Translate } from "../text/translate";
import type { Game } from "./game";
import { disagrees, notesOn } from "./notes";
import { bestMarks, score } from "./score";
import type { BoardView, ProvedMarks, RowView, View } from "./view";

type Options = { solvedAfter?: number; isCounted: boolean; proved?: ProvedMarks };

export function boardOfRows(
  game: Game,
  answer: Word,
  { solvedAfter, isCounted, proved }: Options,
): BoardView {
  const moves = game.moves.slice(0, solvedAfter);
  const isSolved = solvedAfter !== undefined;
  // Once the word is found, counts give way to the tiles that earned them.
  const notes = isCounted && !isSolved ? notesOn(answer, game, proved) : undefined;
  const rows = moves.map((move, row): RowView => {
    const { bulls, cows, marks } = score(answer.keys, move.keys);
    const noted = notes?.[row];
    const tiles = move.tiles.map((text, place) => ({ text, ...(noted?.[place] ?? { mark: marks[place] }) }));
    return {
      spelling: move.spelling,
      tiles,
      bulls,
      cows,
      isDoubtful: noted && disagrees(answer, move, noted),
    };
  });
  const marks = rows.map(({ tiles }) => tiles.map(({ mark, note }) => mark ?? note));
  return { rows, isSolved, keys: Object.fromEntries(bestMarks(moves, marks)) };
}

export function describeRow(
  { spelling, tiles, bulls, cows }: RowView,
  isCounted: boolean,
  t: Translate,
): string {
  const parts = isCounted
    ? [t("count.bulls", { count: bulls }), t("count.cows", { count: cows })]
    : tiles.map(({ text, mark }) => `${text} ${t(`mark.${mark}`)}`);
  return `${spelling}: ${parts.join(", ")}.`;
}

export function announceRows({ boards, isCounted, triesAllowed, triesLeft }: View, t: Translate): string {
  return boards
    .flatMap(({ rows }, board) => {
      const row = rows[triesAllowed - triesLeft - 1];
      const name = boards.length > 1 ? `${t("board.number", { number: board + 1 })}, ` : "";
      return row ? name + describeRow(row, isCounted, t) : [];
    })
    .join(" ");
}
