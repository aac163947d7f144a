// A game's whole screen, from the session's state.
import { definitionOf } from "@/lib/games/definitions";
import type { Rules } from "@/lib/games/definition";
import { describeRefusal } from "@/lib/games/describe";
import { view as viewOf } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import { DEFAULT_PREFERENCES, type Preferences } from "@/lib/history/preferences";
import { EMPTY_DRAFT } from "@/lib/letters/draft";
import { boardsOf } from "@/lib/puzzle/request";
import type { State } from "@/lib/session/state";
import { pageOf, pathTo } from "../site/paths";
import { keyboardOf } from "../site/site";
import { controls } from "./controls";
import { screenKeyboard } from "./keyboard";
import { letterBoard } from "./letter-board";
import { element, remembered, type Child, type Markup } from "./markup";
import type { Page } from "./page";
import { wordBoards } from "./word-boards";

/** What the screen shows beside the session. The export draws it without either. */
export type Surroundings = {
  preferences: Preferences;
  isShifted?: boolean;
  hidesRefusal?: boolean;
  hasUnsaved?: boolean;
  leftYesterday?: boolean;
  lacksFramework?: boolean;
};

const BOARDS: Record<Rules["move"], typeof wordBoards> = { word: wordBoards, letter: letterBoard };

const gameView = remembered(viewOf);

/** The empty boards of a puzzle whose words are on their way. */
const emptyView = remembered(
  ({ game, settings }: Page, length: number, boards: number, counts?: boolean): View => {
    const definition = definitionOf({ game });
    const tries = definition.tries(settings.tries, boards, { counts });
    return {
      outcome: "playing",
      length,
      boards: Array.from({ length: boards }, () => ({ rows: [], isSolved: false, keys: {} })),
      triesAllowed: tries,
      triesLeft: tries,
      isCounted: definition.feedback({ counts }).kind === "counts",
      tried: [],
      turns: [],
    };
  },
);

export function viewOfState(page: Page, state: State | undefined): View {
  const open = state?.phase === "problem" ? undefined : state;
  return open?.game
    ? gameView(open.game, open.phase === "ready" ? open.deduction?.proved : undefined)
    : emptyView(
        page,
        open?.request.length ?? page.settings.length,
        boardsOf(open?.request ?? page),
        open?.request.counts,
      );
}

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

/** What the player should know beside the game: a failed download, a new day, or storage that does not work. */
function notices({ t }: Page, state: State | undefined, around: Surroundings): Child[] {
  if (!state || state.phase === "problem") return [];
  const notice = (text: string, label?: string, action?: string): Markup =>
    element(
      "p",
      { class: "notice" },
      element("span", {}, t(text)),
      label && element("button", { class: "link", "data-do": action }, t(label)),
    );
  const { request, today } = state;
  return [
    state.phase === "loading" && state.hasFailed && notice("game.wordsFailed", "site.retry", "retry"),
    around.lacksFramework && notice("site.loadFailed", "site.retry", "reload"),
    around.hasUnsaved && notice("game.unsaved"),
    request.mode === "daily" &&
      today >= 1 &&
      request.number !== today &&
      notice("game.newPuzzle", "game.playToday", `day ${today}`),
    around.leftYesterday && notice("game.unfinished", "game.resume", `day ${today - 1}`),
  ];
}

export function drawScreen(
  page: Page,
  state?: State,
  around: Surroundings = { preferences: DEFAULT_PREFERENCES },
): Markup {
  const { t, game, letters, locale } = page;
  const { preferences } = around;
  const { move, announce } = definitionOf(page);
  const open = state?.phase === "problem" ? undefined : state;
  const ready = state?.phase === "ready" ? state : undefined;
  const view = viewOfState(page, state);
  const isPlaying = view.outcome === "playing";
  const draft = open?.draft ?? EMPTY_DRAFT;
  const refusal = around.hidesRefusal ? undefined : open?.refusal;
  const difficulty = open?.game?.difficulty ?? preferences.difficulty[game] ?? "normal";
  const stage = {
    view,
    draft,
    justPlayed: ready?.justPlayed === true,
    takesNotes: isPlaying && view.isCounted && view.boards.length === 1,
    wordsLeft: difficulty === "easy" ? (ready?.deduction?.left ?? []) : undefined,
  };
  const news =
    stage.justPlayed &&
    `${announce(view, t)} ${isPlaying ? t("count.triesLeft", { count: view.triesLeft }) : ""}`;
  return element(
    "main",
    {
      class: view.boards.length > 1 ? "game game-broad" : "game",
      "data-status": open && view.outcome,
      "data-puzzle": open?.request.number,
      "data-own-keyboard": preferences.ownKeyboard,
    },
    element("h1", { class: "sr-only" }, t(`${game}.name`)),
    element(
      "div",
      { class: "card problem", hidden: state?.phase !== "problem" },
      state?.phase === "problem" && [
        element("p", { role: "alert" }, t(`problem.${state.problem}`)),
        element(
          "a",
          {
            class: "button button-main",
            href: pathTo(locale, state.problem === "too-few-words" ? "" : pageOf(game)),
          },
          t("game.playToday"),
        ),
      ],
    ),
    element(
      "div",
      { class: "table-top", hidden: state?.phase === "problem" },
      element(
        "div",
        { class: "above" },
        element("div", { "aria-live": "polite" }, notices(page, state, around)),
        controls(page, open, view, difficulty),
      ),
      element(
        "div",
        { class: "stage" },
        element(
          "div",
          { class: "toast", role: "alert" },
          refusal &&
            element("p", { translate: "clash" in refusal && "no" }, describeRefusal(refusal, t, letters)),
        ),
        BOARDS[move](page, stage),
      ),
      typingField(page),
      screenKeyboard(
        page,
        view,
        move,
        keyboardOf(page, preferences),
        preferences.enterSide,
        around.isShifted === true,
      ),
    ),
    element("p", { role: "status", class: "sr-only" }, news),
    element(
      "p",
      { "aria-live": "polite", class: "sr-only" },
      draft.tiles.map((tile) => tile || "_").join(" "),
    ),
  );
}
