// The one store of a page. This module is inlined into every game page, so it has only what the board needs; the
// rest of this folder is functions over the same instance.
import { createStore } from "zustand/vanilla";
import { parseJson, STORAGE_PREFIX } from "@/lib/history/format";
import { Journal } from "@/lib/history/journal";
import { isTombstone, isOfKind, keyOf } from "@/lib/history/kind";
import { canonical } from "@/lib/history/order";
import { PREFERENCES, preferencesOf, stampedChange, type Preferences } from "@/lib/history/preferences";
import type { GameRecord } from "@/lib/history/record";
import { GAMES } from "@/lib/history/record-merge";
import { SafeStorage } from "@/lib/history/safe-storage";
import { shared } from "../site/shared";
import { readArchived } from "./database";

const RETRY_MS = 1000;
/** One change in another tab can be many keys, each with an event of its own. */
const DEBOUNCE_MS = 20;

class Store {
  readonly journal = new Journal(new SafeStorage(() => localStorage), () => this.retrySoon());
  /** Counts changes, in this tab or another. Its initial 0 stands for the exported HTML, which has no stored data. */
  readonly changes = createStore(() => 0);
  private settings?: { source: string; value: Preferences };
  private retrying?: ReturnType<typeof setTimeout>;
  private debounce?: ReturnType<typeof setTimeout>;

  constructor() {
    this.notify();
    // The export loads this module in Node.js.
    if (typeof addEventListener === "function") this.watchOtherTabs();
  }

  /** A game of the journal: today's, yesterday's, and those lately played or left unfinished here. */
  game(slot: string): GameRecord | undefined {
    return this.journal.read(GAMES, GAMES.prefix + slot);
  }

  /** Any game. */
  async findGame(slot: string): Promise<GameRecord | undefined> {
    const key = GAMES.prefix + slot;
    if (this.game(slot) || isTombstone(this.journal.get(key))) return this.game(slot);
    const archived = await readArchived(slot).catch(() => undefined);
    return this.game(slot) ?? (isOfKind(GAMES, key, archived) ? archived : undefined);
  }

  saveGame(record: GameRecord): void {
    this.change((journal) => journal.add(GAMES, keyOf(GAMES, record), record));
  }

  /** Whether a game is held in memory only. */
  hasUnsaved(): boolean {
    return [...this.journal.held.keys()].some((key) => key.startsWith(GAMES.prefix));
  }

  /** The same object until a setting changes. */
  preferences = (): Preferences => {
    const key = PREFERENCES.prefix;
    const source = `${this.journal.revision} ${this.journal.storedText(key)}`;
    if (this.settings?.source !== source) {
      const value = preferencesOf(parseJson(this.journal.storedText(key)), this.journal.get(key));
      const earlier = this.settings?.value;
      this.settings = { source, value: earlier && canonical(earlier) === canonical(value) ? earlier : value };
    }
    return this.settings.value;
  };

  changePreferences(change: Partial<Preferences>): void {
    const stamped = stampedChange(this.journal.get(PREFERENCES.prefix), change, Date.now());
    if (stamped) this.change((journal) => journal.add(PREFERENCES, PREFERENCES.prefix, stamped));
  }

  /** Makes any number of writes, and then tells the subscribers once if they changed something. */
  change<Result>(write: (journal: Journal) => Result): Result {
    const before = this.journal.revision;
    const result = write(this.journal);
    if (this.journal.revision !== before) this.notify();
    return result;
  }

  subscribe = (listener: () => void): (() => void) => this.changes.subscribe(() => listener());

  private watchOtherTabs(): void {
    addEventListener("storage", ({ key }) => {
      if (key !== null && (!key.startsWith(STORAGE_PREFIX) || key.startsWith(`${STORAGE_PREFIX}deck:`)))
        return;
      clearTimeout(this.debounce);
      this.debounce = setTimeout(() => this.notify(), DEBOUNCE_MS);
    });
    // A page in the back/forward cache gets no storage events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.notify());
  }

  private notify(): void {
    this.changes.setState((count) => count + 1);
  }

  private retrySoon(): void {
    this.retrying ??= setTimeout(() => {
      this.retrying = undefined;
      this.change((journal) => journal.retry());
    }, RETRY_MS);
  }
}

export const store = shared("store", () => new Store());
