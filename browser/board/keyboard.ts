// The keys on the screen. They are never mirrored: in a right-to-left language they match the physical ones.
import type { Rules } from "@/lib/games/definition";
import type { Note, View } from "@/lib/games/view";
import type { Preferences } from "@/lib/history/preferences";
import { rowsOf } from "@/lib/letters/keyboard";
import { entries, identity } from "@/lib/letters/letters";
import type { Keyboard } from "@/lib/letters/rules";
import { remembered } from "../site/remembered";
import { icon } from "./icons";
import { element, type Markup } from "./markup";
import type { Page } from "./page";

/** Enter and Backspace are each this many keys wide. */
const WIDE_KEY = 1.4;

/** The best that an open board says of a key. It is a miss only if it is one on all of them. */
function overallMark(marks: readonly (Note | undefined)[]): Note | undefined {
  const best = (["bull", "cow", "in"] as const).find((mark) => marks.includes(mark));
  return best ?? (marks.every((mark) => mark === "miss") ? "miss" : undefined);
}

function letterKey(
  { t, letters, locale, settings }: Page,
  key: string,
  view: View,
  move: Rules["move"],
  isWide: boolean,
): Markup {
  const scoringKey = identity(letters.read(key));
  const open = view.boards.filter(({ isSolved }) => !isSolved || view.outcome === "won");
  const mark = overallMark(open.map(({ keys }) => keys[scoringKey]));
  const label = /^\p{M}/u.test(key) ? `◌${key}` : letters.capital(key);
  const nameOf = (one: Note): string =>
    t(one === "in" || (move === "letter" && one === "bull") ? "mark.hit" : `mark.${one}`);
  const onBoards = view.boards.map((board) => (open.includes(board) ? board.keys[scoringKey] : undefined));
  const isSplit = onBoards.length > 1 && mark !== undefined && mark !== "miss";
  const meanings = isSplit
    ? onBoards.flatMap((one, board) =>
        one ? `${t("board.number", { number: board + 1 })} ${nameOf(one)}` : [],
      )
    : mark && [nameOf(mark)];
  return element(
    "button",
    {
      class: `key${isWide || /^\p{L}{2}/u.test(key) ? " key-small" : ""}${view.isCounted && view.tried.includes(scoringKey) ? " key-tried" : ""}`,
      lang: locale,
      "data-key": key,
      "data-mark": mark !== "in" && mark,
      "data-present": mark === "in",
      "aria-label": meanings && [label, ...meanings].join(", "),
    },
    label,
    isSplit &&
      element(
        "span",
        { class: "key-boards", dir: settings.direction },
        onBoards.map((one) => element("i", { class: one })),
      ),
  );
}

function draw(
  page: Page,
  view: View,
  move: Rules["move"],
  keyboard: Keyboard,
  enterSide: Preferences["enterSide"],
  isShifted: boolean,
  formKeys?: string,
): Markup {
  const { t, letters } = page;
  const typesWords = move === "word";
  const wideLetters = entries(keyboard.wideLetters);
  const layer = (second: boolean): string[][] =>
    rowsOf(keyboard, second)
      .map((row) => row.filter((key) => typesWords || letters.isTile(key)))
      .filter((row) => row.length > 0);
  const rows = layer(isShifted && keyboard.secondRows !== undefined).map((row) =>
    row.map((key) => letterKey(page, key, view, move, wideLetters.includes(key))),
  );
  const controlsIn = (row: number): number => (typesWords && row === rows.length - 1 ? 2 * WIDE_KEY : 0);
  // Shift and the blank go by the first layer's shortest rows, so that they stay put when Shift is pressed.
  const widths = layer(false).map((keys, row) => keys.length + controlsIn(row));
  function takeRoom(): Markup[] | undefined {
    const upper = widths.slice(0, Math.max(1, widths.length - 1));
    const row = upper.lastIndexOf(Math.min(...upper));
    widths[row] = (widths[row] ?? 0) + 1;
    return rows[Math.min(row, rows.length - 1)];
  }
  if (keyboard.secondRows) {
    const shift = {
      class: "key key-shift",
      "data-key": "Shift",
      "aria-label": t("keys.shift"),
      "aria-pressed": String(isShifted),
    };
    takeRoom()?.unshift(element("button", shift, icon("shift")));
  }
  if (view.isCounted)
    takeRoom()?.push(
      element("button", { class: "key key-blank", "data-key": "_", "aria-label": t("keys.blank") }, "_"),
    );
  const columns = Math.max(...rows.map((keys, row) => keys.length + controlsIn(row)));
  if (typesWords) {
    const enter = element(
      "button",
      { class: "key key-wide key-enter", "data-key": "Enter" },
      t("keys.enter"),
    );
    const backspace = element(
      "button",
      { class: "key key-wide", "data-key": "Backspace", "aria-label": t("keys.backspace") },
      icon("backspace"),
    );
    rows.at(-1)?.unshift(enterSide === "left" ? enter : backspace);
    rows.at(-1)?.push(enterSide === "left" ? backspace : enter);
  }
  if (typesWords && formKeys !== undefined)
    rows.unshift(
      entries(formKeys).map((key) => element("button", { class: "key key-form", "data-key": key }, key)),
    );
  const isNoted = view.boards.length === 1 && view.isCounted && view.outcome !== "won";
  return element(
    "div",
    {
      class: `keyboard${isNoted ? " keyboard-noted" : ""}${view.boards.length > 1 ? " keyboard-split" : ""}`,
      // A double tap on a letter must not cost two tries.
      "data-once": !typesWords,
      role: "group",
      "aria-label": t("keys.keyboard"),
      dir: "ltr",
      translate: "no",
      style: `--rows:${rows.length};--columns:${columns};--boards:${view.boards.length}`,
    },
    rows.map((keys) => element("div", {}, keys)),
  );
}

export const screenKeyboard = remembered(draw);
