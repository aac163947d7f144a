// The script that a game's page carries in its HTML. It takes the exported board over, and needs no framework.
import { definitionOf } from "@/lib/games/definitions";
import { pageFrom, type PageData } from "../board/page";
import { listenToKeys } from "../input/keys";
import { dialogs } from "../site/dialogs";
import { followLook } from "../site/look";
import { store } from "../store/store";
import { SYNC_KEY } from "../store/sync-key";
import { listenToClicks } from "./clicks";
import { copyResult } from "./copy-result";
import { Display } from "./display";
import { Framework } from "./framework";
import { runGameDialogs } from "./game-dialogs";
import { running } from "./running";
import { Session } from "./session";

function start(data: PageData, main: Element, field: HTMLInputElement): void {
  const page = pageFrom(data);
  const byLetter = definitionOf(page).move === "letter";
  const session = new Session(page);
  const display = new Display(page, session, main);
  Object.assign(running, { session, root: main.closest(".game-page") });
  followLook(store);

  listenToClicks(session, display.painter.setShift, () => void copyResult(page, session.state, display));
  listenToKeys(page, field, (input) => session.send({ type: "input", input }));
  runGameDialogs(page, session, field);

  const framework = new Framework(follow);
  let moves = 0;
  function follow(): void {
    const { state } = session;
    const game = state.phase === "problem" ? undefined : state.game;
    if (moves !== (moves = game?.moves.length ?? 0) && store.preferences().ownKeyboard) field.value = "";
    const needsCoach =
      state.phase === "ready" && (state.hint || (state.game.difficulty === "easy" && !byLetter));
    const needsDialog = ![undefined, "welcome", "help"].includes(dialogs.current());
    const isOver = state.phase === "ready" && state.record?.finishedAt !== undefined;
    // Another device may have played on, and sync comes with the framework.
    const needsSync = state.phase !== "loading" && store.journal.storage.stored(SYNC_KEY);
    if (needsCoach || needsDialog || isOver || needsSync) framework.load();
    else if (state.phase !== "loading" || state.hasFailed) framework.loadAfterPause();
    if (!framework.failure || !(needsCoach || needsDialog || isOver)) return;
    display.show({ lacksFramework: framework.failure });
    // A dialog that never comes would keep the keys from the board.
    if (needsDialog && !running.hasReact) dialogs.close();
  }
  follow();
  session.subscribe(follow);
  dialogs.subscribe(follow);
}

const [data, main, field] = [
  document.getElementById("page-data"),
  document.querySelector("main"),
  document.querySelector("input"),
];
if (data && main && field) start(JSON.parse(data.textContent) as PageData, main, field);
