// The rules open by themselves on a first visit, and the result at the end of a game.
import { hasBegun } from "@/lib/games/play";
import type { State } from "@/lib/session/state";
import { difficultyOf } from "@/lib/session/step";
import { create } from "../board/markup";
import type { Page } from "../board/page";
import { drawRules } from "../board/rules";
import { viewOfState } from "../board/screen";
import { dialogs, isOnBackdrop } from "../site/dialogs";
import { store } from "../store/store";
import type { Display } from "./display";
import type { Session } from "./session";

/** Long enough to see the last row turn. */
const RESULT_DELAY_MS = 900;
/** Laying the rules out takes as long as the board does, and must not hold up a player who types at once. */
const WELCOME_DELAY_MS = 200;

/** A frame is painted by the time that the next one begins. */
function afterPaint(action: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(action));
}

function showRules(page: Page, state: State, field: HTMLInputElement): () => void {
  const open = state.phase === "problem" ? undefined : state;
  const difficulty = difficultyOf(state, store.preferences().difficulty[page.game]);
  const dialog = create(
    drawRules(page, viewOfState(page, state), difficulty, open?.request.mode),
  ) as HTMLDialogElement;
  const home = field.parentElement;
  // Behind a modal dialog no field can have the focus, and without one an IME is off.
  if (dialogs.current() === "welcome" && matchMedia("(pointer: fine)").matches) dialog.prepend(field);
  dialog.oncancel = dialog.onclose = dialogs.close;
  dialog.onmousedown = (event) => {
    if (!isOnBackdrop(dialog, event)) return;
    event.preventDefault();
    dialogs.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  if (dialog.contains(field)) field.focus({ preventScroll: true });
  return () => {
    dialog.onclose = null;
    dialog.close();
    if (dialog.contains(field)) home?.append(field);
    dialog.remove();
  };
}

export function runGameDialogs(display: Display, session: Session, field: HTMLInputElement): void {
  const { page, board } = display;
  let hideRules: (() => void) | undefined;
  dialogs.subscribe(() => {
    hideRules?.();
    const isRules = dialogs.current() === "help" || dialogs.current() === "welcome";
    hideRules = isRules ? showRules(display.page, session.state, field) : undefined;
  });

  function welcome(): void {
    const { state } = session;
    if (state.phase === "problem") return;
    store.changePreferences({ rulesSeen: [...store.preferences().rulesSeen, page.game] });
    const { draft, sent, held } = board.controller.state;
    const isBusy = draft.tiles.length > 0 || sent || held || (state.game && hasBegun(state.game));
    if (!isBusy && !dialogs.current()) dialogs.open("welcome");
  }

  let before: Exclude<State, { phase: "problem" }> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function follow(): void {
    const state = session.state.phase === "problem" ? undefined : session.state;
    const isNew = state?.request !== before?.request;
    if (isNew) {
      clearTimeout(timer);
      dialogs.close();
    }
    if (state?.record?.finishedAt !== undefined && (isNew || before?.record?.finishedAt === undefined)) {
      const showResult = (): void =>
        dialogs.open(dialogs.current() === "welcome" ? "result" : (dialogs.current() ?? "result"));
      timer = setTimeout(
        showResult,
        state.phase === "ready" && state.justPlayed && !state.game.gaveUp ? RESULT_DELAY_MS : 0,
      );
    }
    before = state;
  }
  follow();
  session.subscribe(follow);
  if (!store.preferences().rulesSeen.includes(page.game))
    afterPaint(() => setTimeout(welcome, WELCOME_DELAY_MS));
}
