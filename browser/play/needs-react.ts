// When a game's page loads React, and what the player sees if that fails.
import { definitionOf } from "@/lib/games/definitions";
import { dialogs } from "../site/dialogs";
import { store } from "../store/store";
import { SYNC_KEY } from "../store/sync-key";
import type { Display } from "./display";
import { Framework } from "./framework";
import { running } from "./running";
import type { Session } from "./session";

export function loadReactWhenNeeded(session: Session, display: Display): void {
  const wantsDialog = (): boolean => ![undefined, "welcome", "help"].includes(dialogs.current());

  /** The player has `asked` for a hint or a dialog. An easy game of words, a clue and a result need React unasked. */
  function need(): "asked" | boolean {
    const { state } = session;
    const ready = state.phase === "ready" ? state : undefined;
    if (wantsDialog() || ready?.hint?.status === "thinking") return "asked";
    const isDeduced = ready?.game.difficulty === "easy" && definitionOf(ready.request).move === "word";
    return isDeduced || ready?.request.clue || ready?.record?.finishedAt !== undefined;
  }

  function showOutcome(): void {
    const { failure } = framework;
    if (failure && !need()) return;
    display.show({ lacksFramework: failure });
    if (!failure || running.hasReact) return;
    // So that the same button can ask again.
    if (wantsDialog()) dialogs.close();
    const { state } = session;
    if (state.phase === "ready" && state.hint?.status === "thinking")
      session.send({ type: "hinted", game: state.game });
  }

  function follow(): void {
    const { state } = session;
    // Another device may have played on, and sync comes with React.
    const needsSync = state.phase !== "loading" && store.journal.storage.stored(SYNC_KEY);
    // So do the help with notes, and the check of a second guess.
    const { view, notes, draft } = display.board.controller.state;
    const needsHelp = notes ?? (draft.tiles.length > 0 && view?.boards[0]?.rows.length);
    if (need() === "asked" || (!framework.failure && (need() || needsSync || needsHelp))) framework.load();
    else if (state.phase !== "loading" || state.hasFailed) framework.loadAfterPause();
    if (framework.failure) showOutcome();
  }

  const framework = new Framework(showOutcome);
  follow();
  display.board.controller.store.subscribe(follow);
  dialogs.subscribe(follow);
}
