// The board, the keyboard and what a screen reader hears: all that every kind of board draws.
import type { Rules } from "@/lib/games/definition";
import { definitionOf } from "@/lib/games/definitions";
import { describeRefusal } from "@/lib/games/describe";
import type { Preferences } from "@/lib/history/preferences";
import { remembered } from "../site/remembered";
import { keyboardOf } from "../site/site";
import type { BoardState } from "./controller";
import { screenKeyboard } from "./keyboard";
import { letterBoard } from "./letter-board";
import { element, type Markup } from "./markup";
import type { Page } from "./page";
import { wordBoards, type Stage } from "./word-boards";

type Extras = Pick<Stage, "wordsLeft"> & { preferences: Preferences; above?: Markup; hidden?: boolean };

const BOARDS: Record<Rules["move"], typeof wordBoards> = { word: wordBoards, letter: letterBoard };

/** IMEs compose in it and screen readers type in it. It is drawn once, and then left to `browser/input`. */
const typingField = remembered(({ t, locale, settings }: Page) =>
  element(
    "div",
    { class: "typing" },
    element("input", {
      "aria-label": t("board.input"),
      lang: locale,
      dir: settings.direction,
      placeholder: " ",
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    }),
  ),
);

/** React fills these, so they too are drawn once. */
const SLOTS = element(
  "div",
  { class: "slots" },
  ["clue", "hint", "notes"].map((name) => element("div", { "data-slot": name })),
);

/** Boards of counts take notes, and one board of words has its draft checked. */
export function hasHelpLine(game: Pick<Page, "game">, view: Stage["view"]): boolean {
  return definitionOf(game).move === "word" && (view.isCounted || view.boards.length === 1);
}

export function playArea(page: Page, state: BoardState & Pick<Stage, "view">, extras: Extras): Markup[] {
  const { t, letters } = page;
  const { view, draft, refusal, justPlayed } = state;
  const { preferences, wordsLeft } = extras;
  const { move, announce } = definitionOf(page);
  const isPlaying = view.outcome === "playing";
  const takesNotes = isPlaying && view.isCounted;
  const keyboard = keyboardOf(page, preferences);
  const formKeys = letters.method?.formKeys?.(draft);
  const announcement =
    justPlayed && `${announce(view, t)} ${isPlaying ? t("count.triesLeft", { count: view.triesLeft }) : ""}`;
  return [
    element(
      "div",
      {
        class: "play-area",
        "data-help": hasHelpLine(page, view),
        hidden: extras.hidden,
      },
      extras.above,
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
              element(
                "p",
                { translate: "clash" in refusal && "no" },
                refusal.word && [element("bdi", { lang: page.locale }, refusal.word), ": "],
                describeRefusal(refusal, t, letters),
              ),
          ),
          refusal && element("div", { "data-report": "" }),
        ),
        BOARDS[move](page, { ...state, wordsLeft, takesNotes, keyRows: keyboard.rows.length }),
      ),
      SLOTS,
      typingField(page),
      screenKeyboard(page, view, move, keyboard, preferences.enterSide, state.isShifted === true, formKeys),
    ),
    element("p", { role: "status", class: "sr-only" }, announcement),
    element(
      "p",
      { "aria-live": "polite", class: "sr-only", lang: page.locale },
      draft.tiles.map((tile) => tile || "_").join(" "),
    ),
  ];
}

/** The whole markup of a board that a React page hosts. */
export function hostedPlayArea(page: Page, state: BoardState, preferences: Preferences): Markup {
  const { view } = state;
  return element(
    "div",
    { class: "contents", "data-own-keyboard": preferences.ownKeyboard },
    view && playArea(page, { ...state, view }, { preferences }),
  );
}
