// A page's connection to its race. One request is out at a time, and one that fails is repeated until it is answered.
import { createStore, type StoreApi } from "zustand/vanilla";
import { codeOf } from "@/lib/protocol/api-error";
import { RACE_ROUTES, RACE_TOPIC } from "@/lib/protocol/races";
import { BEAT_MS } from "@/lib/race/presence";
import type { Choices } from "@/lib/race/race";
import { hasMoved, withEvent, withSameBoard } from "@/lib/race/changes";
import type { RaceEvent, RaceView } from "@/lib/race/view";
import { Backoff } from "../api/backoff";
import { call } from "../api/call";
import { listen } from "../api/live";
import type { Verdict } from "../board/source";

const SHORTEST_WAIT_MS = 200;
const OVERDUE_MS = 3000;
/** The race is gone, or this browser is no longer in it. */
const FINAL_CODES = ["missing", "expired", "unknown", "removed"];
const TEMPORARY_CODES = ["offline", "unavailable", "rate"];

/** `chosen` are the host's new choices, until the server has them. */
type State = {
  race: RaceView;
  chosen?: Choices;
  status: "connected" | "offline" | "ended";
  isOverdue: boolean;
};

/** `from` is the race as it was when the move was made. */
type Move = {
  text: string;
  from: RaceView;
  resolve: (verdict: Verdict) => void;
  reject: (error: unknown) => void;
};

export class RaceConnection {
  readonly store: StoreApi<State>;
  /** The server's time less this page's stopwatch, which a wrong clock does not move. */
  private offset: number;
  /** It stays short, since the round's clock runs on. */
  private readonly backoff = new Backoff(1000, 2000);
  private timer?: ReturnType<typeof setTimeout>;
  private wantedRound?: number;
  private unanswered?: Move;
  /** While a request is out: the events that its answer may lack. */
  private missed?: (RaceEvent | undefined)[];
  private isOpen = false;

  constructor(race: RaceView) {
    this.store = createStore<State>(() => ({ race, status: "connected", isOverdue: false }));
    this.offset = race.now - performance.now();
  }

  /** Never ahead of the server, so no move is sent before the countdown's end. */
  now = (): number => performance.now() + this.offset;

  /** Polls and listens until the returned function is called. */
  open(): () => void {
    const closing = new AbortController();
    const { signal } = closing;
    const { id } = this.race;
    const catchUp = (): void => this.receive(undefined);
    const stopListening = listen(RACE_TOPIC, (event) => this.receive(event as RaceEvent | undefined));
    addEventListener("online", catchUp, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
    // If this request is lost, the racer times out a little later.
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

  async move(text: string): Promise<Verdict> {
    const overdue = setTimeout(() => this.store.setState({ isOverdue: true }), OVERDUE_MS);
    try {
      return await new Promise((resolve, reject) => {
        this.unanswered = { text, from: this.race, resolve, reject };
        void this.exchange();
      });
    } finally {
      clearTimeout(overdue);
      this.store.setState({ isOverdue: false });
    }
  }

  choose = (change: Partial<Choices>): void => {
    const { game, rounds, seconds, tieBreak } = this.store.getState().chosen ?? this.race;
    this.store.setState({ chosen: { game, rounds, seconds, tieBreak, ...change } });
    void this.exchange();
  };

  startRound = (): void => {
    this.wantedRound = this.race.serial + 1;
    void this.exchange();
  };

  private get race(): RaceView {
    return this.store.getState().race;
  }

  /** Applies the event, and tells whether that was enough. */
  private apply(event: RaceEvent | undefined): boolean {
    const race = event && withEvent(this.race, event);
    if (race && race !== this.race) this.store.setState({ race });
    return race !== undefined;
  }

  private receive(event: RaceEvent | undefined): void {
    this.missed?.push(event);
    if (!this.apply(event)) void this.exchange();
  }

  private exchangeLater(): void {
    const { race, status } = this.store.getState();
    const untilLimit = race.round && !race.round.isOver ? race.round.endsAt - this.now() : Infinity;
    const wait =
      status === "offline"
        ? this.backoff.nextDelay()
        : Math.min(BEAT_MS, Math.max(untilLimit, SHORTEST_WAIT_MS));
    this.timer = setTimeout(() => void this.exchange(), wait);
  }

  private show(race: RaceView): void {
    this.offset = race.now - performance.now();
    this.backoff.reset();
    this.store.setState({ race: withSameBoard(race, this.race), status: "connected" });
  }

  /** Sends the waiting move, choices or start, or else fetches the race. */
  private async ask(): Promise<void> {
    const { unanswered: move, wantedRound: serial } = this;
    const { id } = this.race;
    if (move) {
      const { race, refusal } = await call(RACE_ROUTES.move, {
        id,
        serial: move.from.serial,
        text: move.text,
      });
      this.unanswered = undefined;
      this.show(race);
      // A move whose first answer was lost is refused the second time, but it has been played.
      return move.resolve(hasMoved(move.from, race) ? undefined : (refusal ?? { reason: "finished" }));
    }
    const { chosen } = this.store.getState();
    if (chosen) {
      this.show(await call(RACE_ROUTES.choose, { id, ...chosen }));
      if (this.store.getState().chosen === chosen) this.store.setState({ chosen: undefined });
      return;
    }
    const race = await (serial ? call(RACE_ROUTES.go, { id, serial }) : call(RACE_ROUTES.look, { id }));
    if (serial) this.wantedRound = undefined;
    this.show(race);
  }

  private fail(error: unknown): void {
    const code = codeOf(error);
    if (TEMPORARY_CODES.includes(code)) return this.store.setState({ status: "offline" });
    // A request that is refused for good must not hold up those after it.
    this.unanswered?.reject(error);
    this.unanswered = this.wantedRound = undefined;
    this.store.setState({ chosen: undefined, status: FINAL_CODES.includes(code) ? "ended" : "connected" });
  }

  private async exchange(): Promise<void> {
    if (this.missed || !this.isOpen) return;
    clearTimeout(this.timer);
    const missed: (RaceEvent | undefined)[] = (this.missed = []);
    await this.ask().catch((error: unknown) => this.fail(error));
    this.missed = undefined;
    const { status, chosen } = this.store.getState();
    if (status === "ended") return;
    const isDue =
      !missed.every((event) => this.apply(event)) || this.unanswered || this.wantedRound || chosen;
    if (status === "connected" && isDue) return this.exchange();
    this.exchangeLater();
  }
}
