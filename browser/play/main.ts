// The script that a game's page carries in its HTML. It takes the exported board over, and needs no framework.
import { pageFrom, type PageData } from "../board/page";
import { guardDoubleTaps } from "../input/double-taps";
import { followLook } from "../site/look";
import { whenOpened } from "../site/when-opened";
import { store } from "../store/store";
import { gameActions, listenToLists } from "./clicks";
import { copyResult } from "./copy-result";
import { Display } from "./display";
import { runGameDialogs } from "./game-dialogs";
import { showStreakInHeader } from "./header-streak";
import { loadReactWhenNeeded } from "./needs-react";
import { running } from "./running";
import { Session } from "./session";

function start(data: PageData, main: HTMLElement, field: HTMLInputElement): void {
  const page = pageFrom(data);
  const session = new Session(page);
  const actions = gameActions(session, () => void copyResult(page, session.state, display));
  const display = new Display(page, session, main, actions);
  const { controller } = display.board;
  Object.assign(running, { session, controller, display, root: main.closest(".game-page") });
  controller.store.subscribe(({ draft }) => session.expect(draft.tiles));
  followLook(store);
  showStreakInHeader(session, display);

  guardDoubleTaps();
  display.board.takeInput();
  listenToLists(session, controller);
  runGameDialogs(display, session, field);
  loadReactWhenNeeded(session, display);
}

const [data, main, field] = [
  document.getElementById("page-data"),
  document.querySelector("main"),
  document.querySelector("input"),
];
if (data && main && field) whenOpened(start, JSON.parse(data.textContent) as PageData, main, field);
