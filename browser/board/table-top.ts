// The board, the keyboard and what a screen reader hears: all that a game and a race draw alike.
import type { Refusal, Rules } from "@/lib/games/definition";
import { definitionOf } from "@/lib/games/definitions";
import { describeRefusal } from "@/lib/games/describe";
import type { Preferences } from "@/lib/history/preferences";
import { keyboardOf } from "../site/site";
import { screenKeyboard } from "./keyboard";
import { letterBoard } from "./letter-board";
import { element, remembered, type Markup } from "./markup";
import type { Page } from "./page";
import { wordBoards, type Stage } from "./word-boards";

type Table = Omit<Stage, "takesNotes" | "keyRows"> & {
  preferences: Preferences;
  refusal?: Refusal;
  isShifted?: boolean;
  above?: Markup;
  hidden?: boolean;
};

const BOARDS: Record<Rules["move"], typeof wordBoards> = { word: wordBoards, letter: letterBoard };

/** IMEs compose in it and screen readers type in it. It is drawn once, and then left to `browser/input`. */
const typingField = remembered(({ t }: Page) =>
  element(
    "div",
    { class: "typing" },
    element("input", {
      "aria-label": t("board.input"),
      placeholder: " ",
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    }),
  ),
);

export function tableTop(page: Page, table: Table): Markup[] {
  const { t, letters } = page;
  const { view, draft, refusal, preferences } = table;
  const { move, announce } = definitionOf(page);
  const isPlaying = view.outcome === "playing";
  const takesNotes = isPlaying && view.isCounted && view.boards.length === 1;
  const keyboard = keyboardOf(page, preferences);
  const news =
    table.justPlayed &&
    `${announce(view, t)} ${isPlaying ? t("count.triesLeft", { count: view.triesLeft }) : ""}`;
  return [
    element(
      "div",
      { class: "table-top", hidden: table.hidden },
      table.above,
      element(
        "div",
        { class: "stage" },
        element(
          "div",
          { class: "toast" },
          element(
            "div",
            { role: "alert" },
            refusal &&
              element("p", { translate: "clash" in refusal && "no" }, describeRefusal(refusal, t, letters)),
          ),
          refusal && element("div", { "data-report": "" }),
        ),
        BOARDS[move](page, { ...table, takesNotes, keyRows: keyboard.rows.length }),
      ),
      typingField(page),
      screenKeyboard(page, view, move, keyboard, preferences.enterSide, table.isShifted === true),
    ),
    element("p", { role: "status", class: "sr-only" }, news),
    element(
      "p",
      { "aria-live": "polite", class: "sr-only" },
      draft.tiles.map((tile) => tile || "_").join(" "),
    ),
  ];
}
