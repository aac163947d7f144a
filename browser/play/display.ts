// Keeps the exported markup in step with the session and the store.
import { GAME_IDS, slotOf } from "@/lib/games/game";
import { isInProgress } from "@/lib/history/rollover";
import type { Page } from "../board/page";
import { Painter } from "../board/painter";
import { drawScreen, type Surroundings } from "../board/screen";
import { store } from "../store/store";
import type { Session } from "./session";

export class Display {
  readonly painter: Painter;
  private own: Omit<Surroundings, "preferences"> = {};
  /** What the store said of the day, until either changes. */
  private day?: { today: number; leftYesterday: boolean };

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    main: Element,
  ) {
    this.painter = new Painter(main, drawScreen(page), this.draw);
    this.draw();
    session.subscribe(this.draw);
    store.subscribe(() => {
      this.day = undefined;
      this.draw();
    });
    addEventListener("resize", this.painter.revealDraft);
  }

  show(change: Omit<Surroundings, "preferences">): void {
    this.own = { ...this.own, ...change };
    this.draw();
  }

  /** Ticks the tabs of the games that are done, and tells whether yesterday's is unfinished. */
  private lookAround(today: number): boolean {
    const { locale, game, t } = this.page;
    const recordOf = (id: typeof game, number: number): ReturnType<typeof store.game> =>
      store.game(slotOf({ locale, game: id, mode: "daily", number }));
    for (const id of GAME_IDS) {
      const tick = document.querySelector<HTMLElement>(`[data-done="${id}"]`);
      if (tick)
        Object.assign(tick, {
          hidden: recordOf(id, today)?.finishedAt === undefined,
          ariaLabel: t("game.done"),
        });
    }
    return isInProgress(recordOf(game, today - 1)) && !isInProgress(recordOf(game, today));
  }

  private draw = (): void => {
    const { state } = this.session;
    const open = state.phase === "problem" ? undefined : state;
    if (this.day?.today !== state.today)
      this.day = { today: state.today, leftYesterday: this.lookAround(state.today) };
    const isToday = open?.request.mode === "daily" && open.request.number === state.today;
    const around = {
      ...this.own,
      preferences: store.preferences(),
      hasUnsaved: store.hasUnsaved(),
      leftYesterday: this.day.leftYesterday && isToday,
    };
    this.painter.paint(open?.refusal, (passing) => drawScreen(this.page, state, { ...around, ...passing }));
    if (open?.game?.moves.length && open.draft.tiles.length <= 1) this.painter.revealDraft();
  };
}
