// One board of a word game, as rows of feedback.
import type { Word } from "../letters/letters";
import type { BoardTranslate } from "./board-strings";
import type { Game } from "./game";
import { disagrees, notesOn } from "./notes";
import { bestMarks, score, type Counts } from "./score";
import type { BoardView, ProvedMarks, RowView, TileView, View } from "./view";

type Options = { solvedAfter?: number; isCounted: boolean; proved?: ProvedMarks };

type Drawn = Pick<BoardView, "rows" | "keys">;

/** `said` is what is marked or noted on each tile. */
function drawn(moves: readonly Word[], scores: readonly Counts[], said: Omit<TileView, "text">[][]): Drawn {
  const rows = moves.map(({ spelling, tiles, signs }, row): RowView => {
    const { bulls = 0, cows = 0 } = scores[row] ?? {};
    const onTiles = said[row] ?? [];
    return {
      spelling,
      tiles: tiles.map((text, place) => ({ text, sign: signs?.[place], ...onTiles[place] })),
      bulls,
      cows,
      isDoubtful: disagrees({ bulls, cows }, onTiles),
    };
  });
  const marks = said.map((tiles) => tiles.map(({ mark, note }) => mark ?? note));
  return { rows, keys: Object.fromEntries(bestMarks(moves, marks)) };
}

/** Rows that show only counts, and notes. It needs no answer, so a racer's browser can draw it too. */
export function countedBoard(
  game: Pick<Game, "moves" | "notes">,
  scores: readonly Counts[],
  proved?: ProvedMarks,
): Drawn {
  return drawn(game.moves, scores, notesOn(scores, game, proved));
}

export function boardOfRows(
  game: Game,
  answer: Word,
  { solvedAfter, isCounted, proved }: Options,
): BoardView {
  const moves = game.moves.slice(0, solvedAfter);
  const isSolved = solvedAfter !== undefined;
  const scores = moves.map((move) => score(answer.keys, move.keys));
  // Once the word is found, counts give way to the tiles that earned them.
  if (isCounted && !isSolved) return { ...countedBoard(game, scores, proved), isSolved };
  const marked = scores.map(({ marks }) => marks.map((mark) => ({ mark })));
  return { ...drawn(moves, scores, marked), isSolved };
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
