// The games' own markup and input, around a game that a race or a pack keeps.
import type { Refusal } from "@/lib/games/definition";
import type { View } from "@/lib/games/view";
import type { Draft } from "@/lib/letters/draft";
import type { Input } from "@/lib/games/input";
import { create, element, type Markup } from "../board/markup";
import type { Page } from "../board/page";
import { Painter } from "../board/painter";
import { tableTop } from "../board/table-top";
import { listenToKeys } from "../input/keys";
import { listenToTaps } from "../input/taps";
import { store } from "../store/store";

export type Shown = { view: View; draft: Draft; refusal?: Refusal; justPlayed: boolean };

type Source = {
  shown: () => Shown | undefined;
  subscribe: (listener: () => void) => () => void;
  press: (input: Input) => void;
  note: (row: number, place: number) => void;
};

export class LiveBoard {
  readonly root = create(element("div"));
  private readonly painter = new Painter(this.root, element("div"), () => this.draw());
  private rowsDrawn = 0;

  constructor(
    private readonly page: Page,
    private readonly source: Source,
    private readonly adorn: (markup: Markup) => Markup = (markup) => markup,
  ) {}

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    this.draw();
    const stops = [this.source, store].map((each) => each.subscribe(() => this.draw()));
    return () => stops.forEach((stop) => stop());
  }

  /** Takes the page's keys and taps until the returned function is called. */
  takeInput(): () => void {
    const { source, painter } = this;
    const listening = new AbortController();
    const { signal } = listening;
    const field = this.root.querySelector("input");
    const note = (row: string, place: string): void => source.note(Number(row), Number(place));
    if (field) listenToKeys(this.page, field, source.press, signal);
    listenToTaps({ actions: { note }, press: source.press, setShift: painter.setShift, signal });
    addEventListener("resize", painter.revealDraft, { signal });
    return () => listening.abort();
  }

  private draw(): void {
    const shown = this.source.shown();
    if (!shown) return;
    const { view, draft, refusal, justPlayed } = shown;
    const preferences = store.preferences();
    const table = { view, draft, justPlayed, preferences };
    this.painter.paint(refusal, ({ isShifted, hidesRefusal }) =>
      element(
        "div",
        { class: "contents", "data-own-keyboard": preferences.ownKeyboard },
        tableTop(this.page, { ...table, isShifted, refusal: hidesRefusal ? undefined : refusal }).map(
          this.adorn,
        ),
      ),
    );
    const rows = view.boards[0]?.rows.length ?? 0;
    if (rows === this.rowsDrawn) return;
    this.rowsDrawn = rows;
    if (view.outcome === "playing") this.painter.revealDraft();
    const field = this.root.querySelector("input");
    if (field && preferences.ownKeyboard) field.value = "";
  }
}
