// Runs the reducer of `lib/session` in a page: it feeds it events, and carries out its effects.
import { slotOf } from "@/lib/games/game";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import type { PuzzleRequest } from "@/lib/puzzle/request";
import type { Effect, Action, State } from "@/lib/session/state";
import { step } from "@/lib/session/step";
import type { Page } from "../board/page";
import { begunPracticeId, markPlayed, newPracticeId } from "../store/decks";
import { readDraft, saveDraft } from "../board/saved-draft";
import { store } from "../store/store";
import { rememberShown, requestFromAddress } from "./address";
import { deal } from "./deal";

export class Session {
  state: State;
  private readonly listeners = new Set<() => void>();
  private readonly queue: Action[] = [];
  private wantsNewWords = false;

  constructor(private readonly page: Page) {
    const setting = {
      letters: page.letters,
      dailyLength: page.settings.length,
      today: puzzleNumber(new Date()),
    };
    this.state = { ...setting, phase: "problem", problem: "clock" };
    this.followAddress();
    addEventListener("hashchange", this.followAddress);
    store.subscribe(this.followStore);
    // A timer set for midnight would miss a sleep or a changed clock; looking each second misses neither.
    const tick = (): void => this.send({ type: "tick" });
    setInterval(tick, 1000);
    document.addEventListener("visibilitychange", tick);
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** What an effect sets off is taken in turn. Listeners hear last, so a move is saved before it shows. */
  send = (happening: Action): void => {
    if (this.queue.push(happening) > 1) return;
    const before = this.state;
    try {
      for (const next of this.queue) {
        const { state, effects } = step(this.state, { ...next, now: Date.now() });
        this.state = state;
        for (const effect of effects) this.carryOut(effect);
      }
    } finally {
      this.queue.length = 0;
    }
    if (this.state !== before) for (const listener of this.listeners) listener();
  };

  openDay(number: number): void {
    // A reload must not go back to the day that the address named.
    if (location.search) history.replaceState(history.state, "", location.pathname);
    this.open({ locale: this.page.locale, game: this.page.game, mode: "daily", number });
  }

  /** Deals the next words of the same kind of practice. */
  playAgain = (): void => {
    this.wantsNewWords = true;
    if (this.state.phase !== "problem")
      this.open({ ...this.state.request, id: newPracticeId(this.state.request) });
  };

  private followAddress = (): void => {
    const request = requestFromAddress(this.page);
    if ("problem" in request) this.send({ type: "problem", ...request });
    else this.open(request);
  };

  private followStore = (): void => {
    if (this.state.phase === "problem") return;
    const { request, draft } = this.state;
    const record = store.game(slotOf(request));
    // Another device's practice game arrives after this page has dealt its own, which gives way while untouched.
    const givesWay =
      request.mode === "practice" && !record && !draft.tiles.some(Boolean) && !this.wantsNewWords;
    if (givesWay && begunPracticeId(request, this.page.letters)) this.followAddress();
    else this.send({ type: "stored", record });
  };

  private open(request: PuzzleRequest): void {
    rememberShown(request);
    this.send({
      type: "open",
      request,
      record: store.game(slotOf(request)),
      draft: readDraft(slotOf(request)),
    });
  }

  private async deal(request: PuzzleRequest): Promise<void> {
    const dealt = await deal(this.page, request).catch(() => ({ problem: undefined }));
    const difficulty = store.preferences().difficulty[request.game];
    this.send(
      "problem" in dealt
        ? { type: "undealt", request, ...dealt }
        : { type: "dealt", request, difficulty, ...dealt },
    );
  }

  /** `/` opens the first of these. */
  private rememberLanguage(): void {
    const { locales } = store.preferences();
    if (locales[0] !== this.page.locale)
      store.changePreferences({ locales: [...new Set([this.page.locale, ...locales])] });
  }

  private carryOut(effect: Effect): void {
    const { game } = this.page;
    switch (effect.type) {
      case "deal":
        return void this.deal(effect.request);
      case "save":
        if (this.state.phase !== "problem" && effect.record.mode === "practice")
          markPlayed(this.state.request);
        return void store.saveGame(effect.record);
      case "keep-draft":
        return saveDraft(slotOf(effect.request), effect.draft);
      case "prefer":
        return store.changePreferences({
          difficulty: { ...store.preferences().difficulty, [game]: effect.difficulty },
        });
      case "moved":
        return this.rememberLanguage();
      case "open-day":
        return this.openDay(effect.number);
      case "reopen":
        return this.followAddress();
    }
  }
}
