// A race's board: the games' own markup and input, around a view that comes from the server.
import { withNotes } from "@/lib/race/desk";
import { create, element, remembered } from "../board/markup";
import type { Page } from "../board/page";
import { Painter } from "../board/painter";
import { tableTop } from "../board/table-top";
import { listenToKeys } from "../input/keys";
import { listenToTaps } from "../input/taps";
import { store } from "../store/store";
import type { Line } from "./line";

const notedView = remembered(withNotes);

export class RaceBoard {
  readonly root = create(element("div"));
  private readonly painter = new Painter(this.root, element("div"), () => this.draw());
  private rowsDrawn = 0;

  constructor(
    private readonly page: Page,
    private readonly line: Line,
  ) {}

  /** Follows the race until the returned function is called. */
  follow(): () => void {
    this.draw();
    const stops = [this.line, store].map((source) => source.subscribe(() => this.draw()));
    return () => stops.forEach((stop) => stop());
  }

  /** Takes the page's keys and taps until the returned function is called. */
  takeInput(): () => void {
    const { line, painter } = this;
    const listening = new AbortController();
    const { signal } = listening;
    const field = this.root.querySelector("input");
    const note = (row: string, place: string): void => line.note(Number(row), Number(place));
    if (field) listenToKeys(this.page, field, line.press, signal);
    listenToTaps({ actions: { note }, press: line.press, setShift: painter.setShift, signal });
    addEventListener("resize", painter.revealDraft, { signal });
    return () => listening.abort();
  }

  private draw(): void {
    const { sight, draft, notes, refusal, justPlayed } = this.line.current().desk;
    if (!sight.board) return;
    const view = notedView(sight.board, notes, this.page.letters);
    const preferences = store.preferences();
    const table = { view, draft, justPlayed, preferences };
    this.painter.paint(refusal, ({ isShifted, hidesRefusal }) =>
      element(
        "div",
        { class: "contents", "data-own-keyboard": preferences.ownKeyboard },
        tableTop(this.page, { ...table, isShifted, refusal: hidesRefusal ? undefined : refusal }),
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
