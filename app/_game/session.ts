// One tab's game: it takes input, plays it by the rules in `lib`, and stores the result. React only draws its state.
import type { Difficulty, Game, GameId, Refusal } from "@/lib/games/game";
import { cycleNote } from "@/lib/games/notes";
import { giveUp, hasShownHelp, outcome, play, withDifficulty } from "@/lib/games/play";
import { gameOf, makeRecord, slotOf, type GameRecord } from "@/lib/history/record";
import { givesWay, isUntouched } from "@/lib/history/rollover";
import type { WordList } from "@/lib/language/word-file";
import { EMPTY_DRAFT, type Draft } from "@/lib/letters/draft";
import type { Problem } from "@/lib/puzzle/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import type { Site } from "@/components/site/site";
import { records } from "@/browser/store/storage";
import { changePreferences, preferences } from "@/components/site/use-preferences";
import { deal } from "@/browser/play/deal";
import { markPlayed, newPracticeId } from "@/browser/store/decks";
import { letterGameInput, wordGameInput, type Input } from "./input";
import { readDraft, saveDraft } from "@/browser/store/saved-draft";
import { rememberTicket, ticketFromAddress, type Ticket } from "@/browser/play/address";

export type SessionState = {
  /** The puzzle on the board; none until the page is running, or if there is a problem. */
  ticket?: Ticket;
  problem?: Problem;
  today?: number;
  /** Known once the game is found in storage or its words have arrived. */
  game?: Game;
  record?: GameRecord;
  words?: WordList;
  draft: Draft;
  /** A new object for each refusal, so that the same one twice shows twice. */
  refusal?: Refusal;
  /** Whether the last move was made here, just now. */
  justPlayed?: boolean;
  wordsFailed?: boolean;
  unsaved?: boolean;
};

export const OPENING: SessionState = { draft: EMPTY_DRAFT };

export function lengthOf({ game, ticket }: SessionState, site: Site): number {
  return game?.puzzle.answer.tiles.length ?? ticket?.length ?? site.settings.length;
}

export class Session {
  state = OPENING;
  private readonly listeners = new Set<() => void>();
  /** Input waits here behind a move that needs the word list. */
  private readonly queue: Input[] = [];

  constructor(
    private readonly site: Site,
    private readonly gameId: GameId,
  ) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Opens the puzzle that the address asks for. */
  start = (): void => {
    const ticket = ticketFromAddress(this.site, this.gameId);
    if ("problem" in ticket) this.reset(ticket);
    else this.open(ticket);
  };

  openDay(number: number): void {
    // A reload must not go back to the day that the address named.
    if (location.search) history.replaceState(history.state, "", location.pathname);
    this.open({ locale: this.site.locale, game: this.gameId, mode: "daily", number });
  }

  /** Deals the next word of the same kind of practice. */
  playAgain = (): void => {
    const { ticket } = this.state;
    if (ticket) this.open({ ...ticket, id: newPracticeId(ticket) });
  };

  load = async (): Promise<void> => {
    const { ticket } = this.state;
    if (!ticket) return;
    this.update({ wordsFailed: false });
    const dealt = await deal(this.site, ticket).catch(() => undefined);
    if (ticket !== this.state.ticket || this.state.words) return;
    if (dealt && "problem" in dealt) return this.reset(dealt);
    if (!dealt) {
      this.queue.length = 0;
      return this.update({ wordsFailed: true });
    }
    const { puzzle, words, record } = dealt;
    const difficulty = preferences().difficulty[this.gameId] ?? "normal";
    const game = record ? gameOf(record, this.site.letters) : { puzzle, difficulty, moves: [] };
    this.update(this.state.game ? { words } : { words, game, record });
    this.settleRecord();
    this.drain();
  };

  /** Catches up with what another tab has stored. */
  sync = (): void => {
    const record = this.state.ticket && records.read(slotOf(this.state.ticket));
    if (!record || JSON.stringify(record) === JSON.stringify(this.state.record)) return;
    this.update({ record, game: gameOf(record, this.site.letters), justPlayed: false });
  };

  /** Catches up with the clock. */
  tick = (): void => {
    const now = new Date();
    const today = puzzleNumber(now);
    const { ticket, record, draft, problem, unsaved } = this.state;
    // Storage that was full may have room again.
    if (unsaved && record && records.retry(record)) {
      this.update({ unsaved: false });
      return this.sync();
    }
    const isStale = ticket?.mode === "daily" && ticket.number !== today;
    if (isStale && this.queue.length === 0 && givesWay(record, now.getTime())) {
      if (!record && draft.tiles.length > 0) saveDraft(slotOf({ ...ticket, number: today }), draft);
      if (today < 1) this.reset({ problem: "clock" });
      else this.openDay(today);
    } else if (today !== this.state.today) {
      if (problem) this.start();
      else this.update({ today });
    }
  };

  press = (input: Input): void => {
    this.queue.push(input);
    this.drain();
  };

  setDifficulty(difficulty: Difficulty): void {
    changePreferences({ difficulty: { ...preferences().difficulty, [this.gameId]: difficulty } });
    this.sync();
    const { game } = this.state;
    if (!game) return;
    const changed = withDifficulty(game, difficulty);
    const stays = changed.difficulty !== difficulty && hasShownHelp(changed);
    this.update({ game: changed, refusal: stays ? { reason: "stays-easy" } : undefined });
    this.settleRecord();
  }

  giveUp = (): void => {
    this.sync();
    if (this.state.game) this.store(giveUp(this.state.game));
  };

  markHinted = (): void => {
    this.sync();
    if (this.state.game && !this.state.game.hinted) this.store({ ...this.state.game, hinted: true });
  };

  cycleNote = (row: number, place: number): void => {
    this.sync();
    const { game, record } = this.state;
    if (game) this.store(game, { notes: cycleNote(record?.notes ?? [], row, place) });
  };

  clearNotes = (): void => {
    this.sync();
    if (this.state.game) this.store(this.state.game, { notes: undefined });
  };

  /** Stores help as soon as it shows, and the end of a game that a corrected rule has finished. */
  private settleRecord(): void {
    const { game, record, ticket } = this.state;
    if (!game || !ticket || record?.finishedAt !== undefined) return;
    // Looking at a puzzle on its day does not make it a daily game later.
    if (record && isUntouched(record)) this.store({ ...game, puzzle: { ...game.puzzle, mode: ticket.mode } });
    else if (record ? outcome(game) !== "playing" : hasShownHelp(game)) this.store(game);
  }

  private open(ticket: Ticket): void {
    rememberTicket(ticket);
    const record = records.read(slotOf(ticket));
    this.reset({
      ticket,
      record,
      game: record && gameOf(record, this.site.letters),
      draft: readDraft(slotOf(ticket)),
    });
    void this.load();
  }

  private drain(): void {
    const interpret = this.gameId === "wordguess" ? letterGameInput : wordGameInput;
    for (let input = this.queue[0]; input !== undefined; input = this.queue[0]) {
      const { ticket, game, words, draft, wordsFailed } = this.state;
      const effect = interpret(input, draft, lengthOf(this.state, this.site), this.site.letters);
      if (!ticket || (game && outcome(game) !== "playing")) this.queue.length = 0;
      else if ("draft" in effect) this.setDraft(effect.draft);
      else if ("refusal" in effect) this.update(effect);
      else if (words) this.submit(effect.move, words);
      else return void (wordsFailed && this.load());
      this.queue.shift();
    }
  }

  private submit(text: string, { find }: WordList): void {
    this.sync();
    const { letters, locale } = this.site;
    const played = this.state.game && play(this.state.game, letters.read(text), { letters, find });
    if (!played || "refusal" in played) return this.update({ refusal: played?.refusal });
    this.store(played.game);
    this.update({ justPlayed: true });
    this.setDraft(EMPTY_DRAFT);
    const { locales } = preferences();
    if (locales[0] !== locale) changePreferences({ locales: [...new Set([locale, ...locales])] });
  }

  private store(game: Game, change: Pick<GameRecord, "notes"> = {}): void {
    const { ticket, record: earlier } = this.state;
    const record = { ...makeRecord(game, Date.now(), earlier), ...change };
    const unsaved = !records.write(record);
    if (ticket?.mode === "practice") markPlayed(ticket);
    // Read back, so that `sync` finds the very same text.
    this.update({ game, record: records.read(slotOf(record)), unsaved });
  }

  private setDraft(draft: Draft): void {
    if (this.state.ticket) saveDraft(slotOf(this.state.ticket), draft);
    this.update({ draft, refusal: undefined });
  }

  private reset(state: Partial<SessionState>): void {
    this.queue.length = 0;
    this.state = { ...OPENING, today: puzzleNumber(new Date()), unsaved: this.state.unsaved };
    this.update(state);
  }

  private update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
