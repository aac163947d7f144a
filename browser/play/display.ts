// Mounts the session's board on the exported markup, with the rest of the game's screen around it.
import { GAME_IDS, slotOf } from "@/lib/games/game";
import { isInProgress } from "@/lib/history/rollover";
import type { BoardState } from "../board/controller";
import type { Markup } from "../board/markup";
import { mountBoard, type Board } from "../board/mount";
import type { Page } from "../board/page";
import { drawScreen, type Surroundings } from "../board/screen";
import type { Actions } from "../input/taps";
import { store } from "../store/store";
import type { Session } from "./session";

export class Display {
  readonly board: Board;
  /** The exported one, or a copy in another interface language. */
  page: Page;
  private own: Omit<Surroundings, "preferences"> = {};
  /** What the store said of the day, until either changes. */
  private day?: { today: number; leftYesterday: boolean };

  constructor(
    readonly exported: Page,
    private readonly session: Session,
    main: HTMLElement,
    actions: Actions,
  ) {
    const page = (this.page = exported);
    store.subscribe(() => (this.day = undefined));
    this.board = mountBoard(main, session, { page, actions, draw: this.draw, drawn: drawScreen(page) });
  }

  show(change: Omit<Surroundings, "preferences">): void {
    this.own = { ...this.own, ...change };
    this.board.redraw();
  }

  /** Ticks the tabs of the games that are done, and tells whether yesterday's is unfinished. */
  private updateTabs(today: number): boolean {
    const { locale, game, t } = this.page;
    const recordOf = (id: typeof game, number: number): ReturnType<typeof store.game> =>
      store.game(slotOf({ locale, game: id, mode: "daily", number }));
    for (const id of GAME_IDS) {
      const tick = document.querySelector<HTMLElement>(`[data-done="${id}"]`);
      const hidden = recordOf(id, today)?.finishedAt === undefined;
      // Even setting the same value would restyle the page.
      if (tick && tick.hidden !== hidden) Object.assign(tick, { hidden, ariaLabel: t("game.done") });
    }
    return isInProgress(recordOf(game, today - 1)) && !isInProgress(recordOf(game, today));
  }

  private draw = (board: BoardState): Markup => {
    const { state } = this.session;
    const open = state.phase === "problem" ? undefined : state;
    if (this.day?.today !== state.today)
      this.day = { today: state.today, leftYesterday: this.updateTabs(state.today) };
    const isToday = open?.request.mode === "daily" && open.request.number === state.today;
    const around = {
      ...this.own,
      preferences: store.preferences(),
      hasUnsaved: store.hasUnsaved(),
      leftYesterday: this.day.leftYesterday && isToday,
    };
    return drawScreen(this.page, state, around, board);
  };
}
