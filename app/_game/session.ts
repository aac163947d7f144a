// One tab's game: it takes input, plays it by the rules in `lib`, and stores the result. React only draws its state.
import type { Game, GameId, Refusal } from "@/lib/game/game";
import { outcome, play } from "@/lib/game/play";
import { gameOf, makeRecord, slotOf, type GameRecord } from "@/lib/history/record";
import { givesWay, isInProgress } from "@/lib/history/rollover";
import type { WordList } from "@/lib/language/word-file";
import { erase, typeText, type Draft } from "@/lib/letters/draft";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { dailyWord } from "@/lib/puzzle/schedule";
import { loadWords } from "../_site/load-data";
import type { Site } from "../_site/site";
import { records, tabStorage } from "../_site/storage";
import { changePreferences, preferences } from "../_site/use-preferences";
import { readDraft, saveDraft } from "./saved-draft";

export type Input = { text: string } | "Enter" | "Backspace";

export type SessionState = {
  /** The puzzle on the board; none until the page is running. */
  number?: number;
  today?: number;
  /** Known once the game is stored or its words have arrived. */
  game?: Game;
  record?: GameRecord;
  draft: Draft;
  /** A new object for each refusal, so that the same one twice shows twice. */
  refusal?: Refusal;
  /** Whether the last move was made here, just now. */
  justPlayed?: boolean;
  wordsFailed?: boolean;
  unsaved?: boolean;
};

export const OPENING: SessionState = { draft: [] };

export class Session {
  state = OPENING;
  private readonly listeners = new Set<() => void>();
  /** Input waits here behind an Enter that needs the word list. */
  private readonly queue: Input[] = [];
  private words?: WordList;

  constructor(
    private readonly site: Site,
    private readonly gameId: GameId,
  ) {}

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Opens today's puzzle, unless this tab was in the middle of another day's. */
  start(): void {
    const shown = Number(tabStorage.get(this.shownKey));
    this.open(isInProgress(this.recordOf(shown)) ? shown : puzzleNumber(new Date()));
  }

  open(number: number): void {
    const { unsaved } = this.state;
    this.queue.length = 0;
    this.state = { number, today: puzzleNumber(new Date()), draft: readDraft(this.slot(number)), unsaved };
    tabStorage.set(this.shownKey, String(number));
    this.sync();
    this.loadWords();
  }

  loadWords = (): void => {
    this.update({ wordsFailed: false });
    loadWords(this.site, this.site.settings.length).then(
      (words) => {
        this.words = words;
        this.sync();
        this.drain();
      },
      () => {
        this.queue.length = 0;
        this.update({ wordsFailed: true });
      },
    );
  };

  /** Catches up with what another tab has stored. */
  sync = (): void => {
    const { number } = this.state;
    if (number === undefined) return;
    const record = this.recordOf(number) ?? this.state.record;
    if (this.state.game && JSON.stringify(record) === JSON.stringify(this.state.record)) return;
    const game = record ? gameOf(record, this.site.letters) : this.newGame(number);
    this.update({ record, game, justPlayed: false });
  };

  /** Catches up with the clock. */
  tick = (): void => {
    const now = new Date();
    const today = puzzleNumber(now);
    const { number, record, draft } = this.state;
    if (number !== today && this.queue.length === 0 && givesWay(record, now.getTime())) {
      if (!record && draft.length > 0) saveDraft(this.slot(today), draft);
      this.open(today);
    } else if (today !== this.state.today) this.update({ today });
  };

  press = (input: Input): void => {
    this.queue.push(input);
    this.drain();
  };

  recordOf(number: number): GameRecord | undefined {
    return records.read(this.slot(number));
  }

  private get shownKey(): string {
    return `wordherd:shown:${this.site.locale}/${this.gameId}`;
  }

  private slot(number: number): string {
    return slotOf({ locale: this.site.locale, game: this.gameId, number });
  }

  private newGame(number: number): Game | undefined {
    if (!this.words || number < 1) return undefined;
    const { locale, letters, settings } = this.site;
    const { goals } = this.words;
    const answer = letters.read(dailyWord(locale, this.gameId, { daily: goals, all: goals }, number));
    const tries = settings.tries[this.gameId];
    return {
      puzzle: { locale, game: this.gameId, mode: "daily", number, answer, tries },
      difficulty: "normal",
      moves: [],
    };
  }

  private drain(): void {
    const { letters, settings } = this.site;
    for (let input = this.queue[0]; input !== undefined; input = this.queue[0]) {
      const { game, draft, number = 0 } = this.state;
      if (number < 1 || (game && outcome(game) !== "playing")) this.queue.length = 0;
      else if (input === "Backspace") this.setDraft(erase(draft));
      else if (input !== "Enter") this.setDraft(typeText(draft, input.text, settings.length, letters));
      else if (draft.length < settings.length) this.update({ refusal: { reason: "too-short" } });
      else if (this.words) this.submit(this.words);
      else return this.loadWords();
      this.queue.shift();
    }
  }

  private submit(words: WordList): void {
    this.sync();
    const { game, draft, record: earlier } = this.state;
    if (!game) return;
    const played = play(game, this.site.letters.read(draft.join("")), words);
    if ("refusal" in played) return this.update({ refusal: played.refusal });
    const record = makeRecord(played.game, Date.now(), earlier);
    const unsaved = !records.write(record);
    // Read back, so that `sync` finds the very same text.
    this.update({ game: played.game, record: records.read(slotOf(record)), justPlayed: true, unsaved });
    this.setDraft([]);
    changePreferences({ locales: [...new Set([this.site.locale, ...preferences().locales])] });
  }

  private setDraft(draft: Draft): void {
    saveDraft(this.slot(this.state.number ?? 0), draft);
    this.update({ draft, refusal: undefined });
  }

  private update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
