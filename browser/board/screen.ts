// A game's whole screen, from the session's state.
import { definitionOf } from "@/lib/games/definitions";
import type { Puzzle } from "@/lib/games/game";
import { view as viewOf } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import { DEFAULT_PREFERENCES, type Preferences } from "@/lib/history/preferences";
import { EMPTY_DRAFT } from "@/lib/letters/draft";
import { boardsOf } from "@/lib/puzzle/request";
import type { State } from "@/lib/session/state";
import { difficultyOf } from "@/lib/session/step";
import type { BoardKey } from "@/lib/games/board-strings";
import { pageOf, pathTo } from "../site/paths";
import { remembered } from "../site/remembered";
import type { BoardState } from "./controller";
import { controls } from "./controls";
import { element, type Child, type Markup } from "./markup";
import type { Page } from "./page";
import { playArea } from "./play-area";

/** What the screen shows beside the session. The export draws it without either. */
export type Surroundings = {
  preferences: Preferences;
  hasUnsaved?: boolean;
  leftYesterday?: boolean;
  /** The key of the string that says why. */
  lacksFramework?: BoardKey;
  /** How copying a game's result from the board went. `byHand` is the text, if the browser refused. */
  copying?: { puzzle: Puzzle; byHand?: string };
};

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

/** What the player should know beside the game: a failed download, a new day, or storage that does not work. */
function notices({ t }: Page, state: State | undefined, around: Surroundings, view: View): Child[] {
  if (!state || state.phase === "problem") return [];
  const notice = (text: BoardKey, label?: BoardKey, action?: string): Markup =>
    element(
      "p",
      { class: "notice" },
      element("span", {}, t(text)),
      label && element("button", { class: "link", "data-do": action }, t(label)),
    );
  const { request, today } = state;
  const early = view.boards.findIndex(
    ({ rows, isSolved }) => !isSolved && rows.some(({ bulls }) => bulls === view.length),
  );
  return [
    early >= 0 &&
      view.outcome === "playing" &&
      element("p", { class: "notice" }, t("herd.early", { number: early + 1 })),
    state.hasFailed && notice("game.wordsFailed", "site.retry", "retry"),
    around.lacksFramework &&
      notice(
        around.lacksFramework,
        around.lacksFramework === "site.loadFailed" ? "site.retry" : undefined,
        "reload",
      ),
    around.hasUnsaved && notice("game.unsaved"),
    request.mode === "daily" &&
      today >= 1 &&
      request.number !== today &&
      notice("game.newPuzzle", "game.playToday", `day ${today}`),
    around.leftYesterday && notice("game.unfinished", "game.resume", `day ${today - 1}`),
  ];
}

/** Stands in for the result's dialog, which is React's. */
function resultCopier({ t }: Page, { copying }: Surroundings, puzzle: Puzzle | undefined): Markup {
  const tried = copying?.puzzle === puzzle ? copying : undefined;
  const label = t("share.copy");
  return element(
    "div",
    { class: "copier" },
    element(
      "div",
      {},
      element("button", { class: "button button-main", "data-action": "copy", "data-do": "copy" }, label),
    ),
    element("p", { role: "status" }, tried && t(tried.byHand ? "share.copyByHand" : "share.copied")),
    tried?.byHand &&
      element("textarea", { class: "field", readonly: true, dir: "ltr", "aria-label": label }, tried.byHand),
  );
}

export function drawScreen(
  page: Page,
  state?: State,
  around: Surroundings = { preferences: DEFAULT_PREFERENCES },
  board: BoardState = { draft: EMPTY_DRAFT },
): Markup {
  const { t, game, locale } = page;
  const { preferences } = around;
  const open = state?.phase === "problem" ? undefined : state;
  const ready = state?.phase === "ready" ? state : undefined;
  const view = board.view ?? viewOfState(page, state);
  const difficulty = difficultyOf(state, preferences.difficulty[game]);
  // The coach comes with React, and a notice already says why that is missing.
  const isHintLost = around.lacksFramework && ready?.hint?.status === "failed";
  return element(
    "main",
    {
      class: view.boards.length > 1 ? "game game-broad" : "game",
      "data-status": open && view.outcome,
      "data-puzzle": open?.request.number,
      "data-waiting": ready?.isAwaited,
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
    playArea(
      page,
      { ...board, view },
      {
        preferences,
        wordsLeft: difficulty === "easy" ? (ready?.deduction?.left ?? []) : undefined,
        hidden: state?.phase === "problem",
        above: element(
          "div",
          { class: "above" },
          element("div", { "aria-live": "polite" }, notices(page, state, around, view)),
          controls(page, isHintLost ? { ...ready, hint: undefined } : open, view, difficulty),
          around.lacksFramework &&
            view.outcome !== "playing" &&
            resultCopier(page, around, open?.game?.puzzle),
        ),
      },
    ),
  );
}
