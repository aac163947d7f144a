// Keeps the exported markup in step with the session and the store.
import type { Refusal } from "@/lib/games/definition";
import { GAME_IDS, slotOf } from "@/lib/games/game";
import { isInProgress } from "@/lib/history/rollover";
import { patch } from "../board/markup";
import type { Page } from "../board/page";
import { drawScreen, type Surroundings } from "../board/screen";
import { store } from "../store/store";
import type { Session } from "./session";

const REFUSAL_MS = 5000;
const SHAKE = { translate: ["0", "-4px", "4px", "-4px", "4px", "0"] };

export class Display {
  private drawn;
  private own: Omit<Surroundings, "preferences"> = {};
  private refusal?: Refusal;
  private timer?: ReturnType<typeof setTimeout>;
  /** What the store said of the day, until either changes. */
  private day?: { today: number; leftYesterday: boolean };

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    private readonly main: Element,
  ) {
    this.drawn = drawScreen(page);
    this.draw();
    session.subscribe(this.draw);
    store.subscribe(() => {
      this.day = undefined;
      this.draw();
    });
    addEventListener("resize", () => this.revealDraft());
  }

  /** Shift holds for one key. */
  setShift = (toggle: boolean): void => {
    if (toggle || this.own.isShifted) this.show({ isShifted: toggle && !this.own.isShifted });
  };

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
    const isNewRefusal = open?.refusal !== undefined && open.refusal !== this.refusal;
    this.refusal = open?.refusal;
    if (isNewRefusal) {
      this.own.hidesRefusal = false;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.show({ hidesRefusal: true }), REFUSAL_MS);
    }
    if (this.day?.today !== state.today)
      this.day = { today: state.today, leftYesterday: this.lookAround(state.today) };
    const isToday = open?.request.mode === "daily" && open.request.number === state.today;
    const next = drawScreen(this.page, state, {
      ...this.own,
      preferences: store.preferences(),
      hasUnsaved: store.hasUnsaved(),
      leftYesterday: this.day.leftYesterday && isToday,
    });
    patch(this.main, this.drawn, next);
    this.drawn = next;
    if (isNewRefusal && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      for (const row of this.main.querySelectorAll(".row-draft")) row.animate(SHAKE, 300);
    if (open?.game?.moves.length && open.draft.tiles.length <= 1) this.revealDraft();
  };

  private revealDraft(): void {
    // In the frame, which lays the page out anyway.
    requestAnimationFrame(() =>
      this.main.querySelector(".row-draft, .row-answer")?.scrollIntoView({ block: "nearest" }),
    );
  }
}
