// A page's line to its race. One request is out at a time, and one that fails is repeated until it is answered.
import { codeOf } from "@/lib/protocol/api-error";
import { RACE_ROUTES, RACE_TOPIC } from "@/lib/protocol/races";
import type { Letters } from "@/lib/letters/letters";
import { answered, newDesk, note, press, see, type Desk } from "@/lib/race/desk";
import { BEAT_MS } from "@/lib/race/presence";
import { isRacing, withEvent, type RaceEvent, type RaceView } from "@/lib/race/view";
import type { Input } from "@/lib/games/input";
import { call } from "../api/call";
import { listen } from "../api/live";
import { keepDesk, restoredDesk } from "./kept-desk";

const RETRY_MS = 1500;
const SHORTEST_WAIT_MS = 200;
/** The race is no more, or this browser is no longer in it. */
const FINAL_CODES = ["missing", "expired", "unknown", "removed"];
const PASSING_CODES = ["offline", "unavailable", "rate"];

export type LineState = { desk: Desk; status: "connected" | "cut" | "ended" };

export class RaceConnection {
  private state: LineState;
  private readonly listeners = new Set<() => void>();
  /** The server's time less this page's stopwatch, which a wrong clock does not move. */
  private offset: number;
  private timer?: ReturnType<typeof setTimeout>;
  private wantedRound?: number;
  /** While a request is out: the news that its answer may lack. */
  private heard?: (RaceEvent | undefined)[];
  private isOpen = false;

  constructor(
    sight: RaceView,
    private readonly letters: Letters,
  ) {
    this.state = { desk: restoredDesk(newDesk(sight)), status: "connected" };
    this.offset = sight.now - performance.now();
  }

  current = (): LineState => this.state;

  /** Never ahead of the server, so no move is sent before the countdown's end. */
  now = (): number => performance.now() + this.offset;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Keeps in touch until the returned function is called. */
  open(): () => void {
    const closing = new AbortController();
    const { signal } = closing;
    const { id } = this.state.desk.sight;
    const catchUp = (): void => this.hear(undefined);
    const stopListening = listen(RACE_TOPIC, (news) => this.hear(news as RaceEvent | undefined));
    addEventListener("online", catchUp, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
    // If this is lost, the silence says the same a little later.
    const sayGoodbye = (): void => void call(RACE_ROUTES.close, { id }, { keepalive: true }).catch(() => {});
    addEventListener("pagehide", sayGoodbye, { signal });
    this.isOpen = true;
    this.exchangeLater();
    return () => {
      this.isOpen = false;
      closing.abort();
      stopListening();
      clearTimeout(this.timer);
    };
  }

  press = (input: Input): void => {
    const { desk } = this.state;
    if (!isRacing(desk.sight, this.now())) return;
    this.set({ desk: press(desk, input, this.letters) });
    if (desk.sent === undefined && this.state.desk.sent !== undefined) void this.exchange();
  };

  note = (row: number, place: number): void =>
    this.set({ desk: note(this.state.desk, row, place, this.letters) });

  startRound = (): void => {
    this.wantedRound = this.state.desk.sight.serial + 1;
    void this.exchange();
  };

  private set(change: Partial<LineState>): void {
    this.state = { ...this.state, ...change };
    keepDesk(this.state.desk);
    for (const listener of this.listeners) listener();
  }

  /** Shows the news, and tells whether that was enough. */
  private show(news: RaceEvent | undefined): boolean {
    const { desk } = this.state;
    const sight = news && withEvent(desk.sight, news);
    if (sight && sight !== desk.sight) this.set({ desk: { ...desk, sight } });
    return sight !== undefined;
  }

  private hear(news: RaceEvent | undefined): void {
    this.heard?.push(news);
    if (!this.show(news)) void this.exchange();
  }

  private exchangeLater(): void {
    const { round } = this.state.desk.sight;
    const untilLimit = round && !round.isOver ? round.endsAt - this.now() : Infinity;
    const wait =
      this.state.status === "cut" ? RETRY_MS : Math.min(BEAT_MS, Math.max(untilLimit, SHORTEST_WAIT_MS));
    this.timer = setTimeout(() => void this.exchange(), wait);
  }

  /** Sends the move or the start that waits, or else just looks. */
  private async ask(): Promise<void> {
    const { sight, sent } = this.state.desk;
    const { id, serial } = sight;
    let desk: Desk;
    if (sent !== undefined) {
      const { race, refusal } = await call(RACE_ROUTES.move, { id, serial, text: sent });
      desk = answered(this.state.desk, race, refusal, this.letters);
    } else {
      const wanted = this.wantedRound;
      const race = await (wanted
        ? call(RACE_ROUTES.go, { id, serial: wanted })
        : call(RACE_ROUTES.look, { id }));
      if (wanted) this.wantedRound = undefined;
      desk = see(this.state.desk, race);
    }
    this.offset = desk.sight.now - performance.now();
    this.set({ desk, status: "connected" });
  }

  private fail(error: unknown): void {
    const code = codeOf(error);
    if (PASSING_CODES.includes(code)) return this.set({ status: "cut" });
    // A move or a start that is refused for good must not hold up those after it.
    this.wantedRound = undefined;
    const desk = { ...this.state.desk, sent: undefined, waiting: [] };
    this.set({ desk, status: FINAL_CODES.includes(code) ? "ended" : "connected" });
  }

  private async exchange(): Promise<void> {
    if (this.heard || !this.isOpen) return;
    clearTimeout(this.timer);
    const heard: (RaceEvent | undefined)[] = (this.heard = []);
    await this.ask().catch((error: unknown) => this.fail(error));
    this.heard = undefined;
    const { status, desk } = this.state;
    if (status === "ended") return;
    const isDue = !heard.every((news) => this.show(news)) || desk.sent !== undefined || this.wantedRound;
    if (status === "connected" && isDue) return this.exchange();
    this.exchangeLater();
  }
}
