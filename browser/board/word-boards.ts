// The boards of a game of words: one, or several side by side.
import type { View } from "@/lib/games/view";
import { isEmpty } from "@/lib/letters/draft";
import { remembered } from "../site/remembered";
import type { BoardState } from "./controller";
import { element, type Markup } from "./markup";
import type { Page } from "./page";
import { draftRow, missedRow, playedRow, sentRow, unplayedRow } from "./rows";

/** `wordsLeft` is each board's count, in an easy game. */
export type Stage = BoardState & {
  view: View;
  takesNotes: boolean;
  keyRows: number;
  wordsLeft?: readonly number[];
};

const SHORT_KEYBOARD_ROWS = 3;
const TALL_KEYBOARD_ROWS = 5;

/** `named` is a row of the first board that a refusal or the draft's check speaks of. A hint's rows outrank the check. */
const playedRows = remembered(
  (page: Page, view: View, justPlayed: boolean, takesNotes: boolean, lit: Stage["lit"], named?: number) =>
    view.boards.map(({ rows, isSolved }, board) =>
      rows.map((row, index) =>
        playedRow(page, row, index, {
          board,
          isCounted: view.isCounted,
          isNew: justPlayed && index === view.triesAllowed - view.triesLeft - 1,
          isWin: isSolved,
          isLit: (board === 0 && index === named) || (lit?.board === board && lit.rows.includes(index)),
          takesNotes: takesNotes && !isSolved,
        }),
      ),
    ),
);

const headings = remembered(({ t }: Page) =>
  element(
    "div",
    { class: "headings", "aria-hidden": "true" },
    (["cow", "bull"] as const).map((mark) =>
      element(
        "p",
        {},
        element("span", { dir: "auto" }, t(`board.${mark}s`)),
        element("i", { class: `badge badge-${mark}` }),
      ),
    ),
  ),
);

const emptyRow = remembered(unplayedRow);

export function wordBoards(page: Page, stage: Stage): Markup[] {
  const { view, sent, refusal, isStalled, justPlayed = false, takesNotes, keyRows, wordsLeft } = stage;
  const { t } = page;
  const { boards, length, triesAllowed, isCounted } = view;
  const isPlaying = view.outcome === "playing";
  const isMany = boards.length > 1;
  // A word that awaits its verdict stays in the draft's row, unless that is needed for the next word.
  const isSentApart = isPlaying && view.triesLeft > 1 && (isStalled || !isEmpty(stage.draft));
  const waiting = isSentApart ? sent?.draft : undefined;
  const draft = (!isSentApart && sent?.draft) || stage.draft;
  const number = triesAllowed - view.triesLeft + (waiting ? 2 : 1);
  const isCramped = keyRows >= TALL_KEYBOARD_ROWS && boards.length > (isCounted ? 1 : 2);
  // Boards that must scroll share one draft, which stays in view.
  const isLong = isMany && isCounted && length > 5;
  const isPinned = isCramped || isLong || boards.length > 4 || (isCounted && boards.length > 2);
  const shown = Math.min(triesAllowed - 1, number - (isPinned ? 1 : 0));
  const played = playedRows(
    page,
    view,
    justPlayed,
    takesNotes,
    stage.lit,
    refusal && "row" in refusal ? refusal.row - 1 : stage.lit?.rows.length ? undefined : stage.clash,
  );

  const drawn = boards.map(({ rows, isSolved, missed }, board) => {
    const hasDraft = isPlaying && !isSolved && !isPinned;
    const taken = rows.length + (waiting ? 1 : 0) + (hasDraft || missed ? 1 : 0);
    const unplayed = isSolved && isMany ? 0 : triesAllowed - taken;
    const left = wordsLeft?.[board];
    return element(
      "div",
      { class: "board", "data-board": isMany && board + 1 },
      isMany &&
        wordsLeft &&
        element(
          "p",
          { class: "board-count", dir: "auto" },
          isPlaying && !isSolved && left !== undefined && t("count.wordsLeft", { count: left }),
        ),
      element(
        "ol",
        { translate: "no", "aria-label": isMany && t("board.number", { number: board + 1 }) },
        played[board],
        waiting && !isSolved && sentRow(page, waiting.tiles),
        hasDraft && draftRow(page, draft, length, number, !isMany),
        missed && missedRow(page, missed),
        Array.from({ length: unplayed }, () => emptyRow(length, shown)),
      ),
    );
  });

  const rows = triesAllowed + (boards.some(({ missed }) => missed) && view.triesLeft === 0 ? 1 : 0);
  const look = {
    class: `boards${isMany ? " boards-many" : ""}${isCounted ? " boards-counted" : ""}${isMany && wordsLeft ? " boards-easy" : ""}${isPinned ? " boards-pinned" : ""}${isCramped ? " boards-cramped" : ""}${isLong ? " boards-long" : ""}${isCounted && keyRows <= SHORT_KEYBOARD_ROWS ? " boards-low" : ""}`,
    dir: page.settings.direction,
    "data-paired": page.letters.isPaired,
    style: `--length:${length};--boards:${boards.length};--rows:${rows}`,
  };
  return [
    element(
      "div",
      look,
      isCounted && headings(page),
      element(
        "div",
        { class: "boards-scroll", role: "group", "aria-label": t("board.label"), tabindex: 0 },
        drawn,
      ),
      isPinned &&
        isPlaying &&
        element(
          "ol",
          { class: "boards-draft", translate: "no" },
          draftRow(page, draft, length, number, true),
        ),
    ),
  ];
}
