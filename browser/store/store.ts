// All that the board needs of storage, at once and without waiting.
import type { GameRecord } from "@/lib/history/record";
import { readPreferences, writePreferences, type Preferences } from "@/lib/history/preferences";
import { shared } from "../site/shared";
import { shelvedRecord } from "./shelf";
import { deviceStorage, records } from "./storage";

class Store {
  private readonly listeners = new Set<() => void>();
  private readonly unsaved = new Set<GameRecord>();
  private current?: Preferences;
  private isListening = false;

  /** A recent or unfinished game. */
  game(slot: string): GameRecord | undefined {
    return records.read(slot);
  }

  /** Any game. */
  async findGame(slot: string): Promise<GameRecord | undefined> {
    return records.read(slot) ?? shelvedRecord(slot).catch(() => undefined);
  }

  saveGame(record: GameRecord): void {
    this.unsaved.clear();
    if (!records.write(record)) this.unsaved.add(record);
    this.changed();
  }

  /** Whether something is held in memory only. */
  hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The same object until a setting changes. */
  preferences = (): Preferences => (this.current ??= readPreferences(deviceStorage));

  changePreferences(change: Partial<Preferences>): void {
    writePreferences(deviceStorage, change);
    this.changed();
  }

  subscribe = (listener: () => void): (() => void) => {
    if (!this.isListening) {
      for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, () => this.changed());
      setInterval(() => [...this.unsaved].forEach((record) => this.saveGame(record)), 1000);
    }
    this.isListening = true;
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private changed(): void {
    this.current = undefined;
    for (const listener of this.listeners) listener();
  }
}

export const store = shared("store", () => new Store());
