// The game of a game's own page, as the board's source. It feeds the reducer of `lib/session` and carries out its effects.
import { createStore, type StoreApi } from "zustand/vanilla";
import { slotOf, type Notes } from "@/lib/games/game";
import { play } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import type { Word } from "@/lib/letters/letters";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import type { PuzzleRequest } from "@/lib/puzzle/request";
import type { Action, Effect, State } from "@/lib/session/state";
import { step } from "@/lib/session/step";
import type { Page } from "../board/page";
import { copyDraft, hasDraft } from "../board/saved-draft";
import { viewOfState } from "../board/screen";
import type { GameSource, Verdict } from "../board/source";
import { rewriteAddress } from "../site/address";
import { begunPracticeId, markPlayed, newPracticeId } from "../store/decks";
import { store } from "../store/store";
import { forgetStreakChangedBy } from "../streak/known-streak";
import { rememberShown, requestFromAddress } from "./address";
import { deal } from "./deal";

const AFTER_MOVE_MS = 100;

export class Session implements GameSource {
  state: State;
  /** `state`, published once the effects are done, so that a move is saved before it shows. */
  readonly store: StoreApi<State>;
  private readonly queue: Action[] = [];
  private dealing = Promise.resolve();
  private wantsNewWords = false;

  constructor(private readonly page: Page) {
    this.state = {
      letters: page.letters,
      today: puzzleNumber(new Date()),
      phase: "problem",
      problem: "clock",
    };
    this.store = createStore(() => this.state);
    this.followAddress();
    addEventListener("hashchange", this.followAddress);
    store.subscribe(this.followStore);
    // A timer set for midnight would miss a sleep or a changed clock; looking each second misses neither.
    const tick = (): void => this.send({ type: "tick" });
    setInterval(tick, 1000);
    document.addEventListener("visibilitychange", tick);
  }

  subscribe = (listener: () => void): (() => void) => this.store.subscribe(listener);

  id = (): string => (this.state.phase === "problem" ? "" : slotOf(this.state.request));

  view = (): View | undefined =>
    this.state.phase === "problem" ? undefined : viewOfState(this.page, this.state);

  notes = (): Notes | undefined => (this.state.phase === "problem" ? undefined : this.state.game?.notes);

  saveNotes = (notes: Notes | undefined): void => this.send({ type: "notes", notes });

  play = (move: Word): Verdict | Promise<Verdict> => {
    const { state } = this;
    if (state.phase !== "ready") return this.playAfter(move);
    const played = play(state.game, move, { letters: state.letters, find: state.words.find });
    if ("refusal" in played) {
      const part = played.refusal.reason === "not-a-word" && state.words.missing(move);
      return part ? this.playAfter(move, part) : played.refusal;
    }
    this.send({ type: "played", ...played });
    return undefined;
  };

  /** Fetches the words that the row being typed will need. */
  expect(tiles: readonly string[]): void {
    if (this.state.phase === "ready") this.state.words.expect(this.page.letters.read(tiles.join("")));
  }

  /** Fetches all of the list, for when the connection is lost. A part that fails is asked for again by its guess. */
  fetchRest = (): void => {
    if (this.state.phase === "ready") this.state.words.fetchRest().catch(() => {});
  };

  /** An action that an effect causes waits for its turn. */
  send = (action: Action): void => {
    if (this.queue.push(action) > 1) return;
    try {
      for (const next of this.queue) {
        const { state, effects } = step(this.state, { ...next, now: Date.now() });
        this.state = state;
        for (const effect of effects) this.carryOut(effect);
      }
    } finally {
      this.queue.length = 0;
    }
    this.store.setState(this.state, true);
  };

  openDay(number: number): void {
    // A reload must not go back to the day that the address named.
    if (location.search) rewriteAddress(location.pathname);
    this.open({ locale: this.page.locale, game: this.page.game, mode: "daily", number });
  }

  /** Deals the next words of the same kind of practice. */
  playAgain = (): void => {
    this.wantsNewWords = true;
    if (this.state.phase !== "problem")
      this.open({ ...this.state.request, id: newPracticeId(this.state.request) });
  };

  /** Plays the move once its part of the list is here or, without a part, once the puzzle is. */
  private async playAfter(move: Word, part?: Promise<unknown>): Promise<Verdict> {
    const id = this.id();
    this.send({ type: "await" });
    await (part ? this.report(part) : this.dealing);
    if (this.state.phase !== "ready" || this.state.hasFailed || this.id() !== id)
      throw new Error("The words did not load.");
    return this.play(move);
  }

  private async report(fetching: Promise<unknown>): Promise<void> {
    const id = this.id();
    const hasFailed = await fetching.then(
      () => false,
      () => true,
    );
    if (this.id() === id) this.send({ type: "fetched", hasFailed });
  }

  followAddress = (): void => {
    const request = requestFromAddress(this.page);
    if ("problem" in request) this.send({ type: "problem", ...request });
    else this.open(request);
  };

  private followStore = (): void => {
    if (this.state.phase === "problem") return;
    const { request } = this.state;
    const record = store.game(slotOf(request));
    // Another device's practice game arrives after this page has dealt its own, which gives way while untouched.
    const givesWay = request.mode === "practice" && !record && !hasDraft(this.id()) && !this.wantsNewWords;
    if (givesWay && begunPracticeId(request, this.page.letters)) this.followAddress();
    else this.send({ type: "stored", record });
  };

  private open(request: PuzzleRequest): void {
    rememberShown(request);
    this.send({ type: "open", request, record: store.game(slotOf(request)) });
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
        return void (this.dealing = this.deal(effect.request));
      case "fetch-rest":
        return void (this.state.phase === "ready" && this.report(this.state.words.fetchRest()));
      case "save":
        if (this.state.phase !== "problem" && effect.record.mode === "practice")
          markPlayed(this.state.request);
        store.saveGame(effect.record);
        return forgetStreakChangedBy(effect.record);
      case "prefer":
        return store.changePreferences({
          difficulty: { ...store.preferences().difficulty, [game]: effect.difficulty },
        });
      case "moved":
        // After the frame that shows the score.
        setTimeout(this.fetchRest, AFTER_MOVE_MS);
        return this.rememberLanguage();
      case "open-day":
        if (effect.draftOf)
          copyDraft(slotOf(effect.draftOf), slotOf({ ...effect.draftOf, number: effect.number }));
        return this.openDay(effect.number);
      case "reopen":
        return this.followAddress();
    }
  }
}
