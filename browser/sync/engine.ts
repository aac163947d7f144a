// Sync without the DOM: sends the outbox and takes in the answers until nothing is left. Every step may be repeated
// or cut short, since entries merge and the sync state is written last.
import type { StoreEntry } from "@/lib/history/kind";
import {
  fitting,
  isWithinLimits,
  sizeOf,
  SYNC_LIMITS,
  type SyncAnswer,
  type SyncRequest,
} from "@/lib/protocol/sync";
import { isPortable } from "@/lib/transfer/entries";
import type { SyncState } from "./sync-state";

/** The archive is too large to compare with a sync state, so it lists its own changes. */
export type ArchiveOutbox = {
  keys: () => Promise<string[]>;
  read: (keys: readonly string[]) => Promise<StoreEntry[]>;
  /** Marks the entries as sent, unless they have changed since. */
  settle: (entries: readonly StoreEntry[]) => Promise<void>;
  fill: () => Promise<void>;
};

type Parts = {
  state: SyncState;
  archive: ArchiveOutbox;
  send: (request: SyncRequest) => Promise<SyncAnswer>;
  /** Merges the server's entries in, and returns whether they are saved. */
  take: (entries: readonly StoreEntry[]) => Promise<boolean>;
};

/** `limit`: all is saved but for entries over a limit. `storage`: this device cannot keep what arrives. */
export type Outcome = "saved" | "limit" | "storage" | "stopped";

export class Engine {
  /** Keys over a limit, which are tried again on the next visit. */
  private readonly refused = new Set<string>();
  /** The stamps that changes were announced with. `undefined` is for changes that may have been missed. */
  private readonly news = new Set<string | undefined>([undefined]);

  constructor(private readonly parts: Parts) {}

  /** A device also gets events for its own changes. It knows them by the stamp at the end of its cursor. */
  expectNews(stamp?: string): void {
    this.news.add(stamp);
  }

  /** Throws what `send` throws. Asks the server nothing if there is nothing to send or to expect. */
  async run(): Promise<Outcome> {
    const { state } = this.parts;
    /** Unsent keys that this run will not try again. */
    const passed = new Set<string>();
    let hasRoom = true;
    while (state.isOpen) {
      const { cursor } = state;
      const batch = await this.nextBatch(passed);
      const isBehind =
        cursor === undefined || [...this.news].some((stamp) => !stamp || !cursor.endsWith(stamp));
      if (batch.length === 0 && !(hasRoom && isBehind)) {
        if (!hasRoom) return "storage";
        return this.refused.size > 0 ? "limit" : "saved";
      }
      if (await this.exchange({ cursor, entries: batch })) continue;
      hasRoom = false;
      for (const [key] of batch) passed.add(key);
    }
    return "stopped";
  }

  /** What a closing page can still send. Nobody reads the answer, so it stays in the outbox. */
  lastRequest(bytes: number): SyncRequest {
    const { state } = this.parts;
    const entries = state.isOpen ? state.unsent().filter(isWithinLimits) : [];
    return { cursor: state.cursor, entries: fitting(entries, bytes, sizeOf) };
  }

  private async nextBatch(passed: Set<string>): Promise<StoreEntry[]> {
    const { state, archive } = this.parts;
    const { batchEntries, batchBytes } = SYNC_LIMITS;
    const isWaiting = (key: string): boolean => !passed.has(key) && !this.refused.has(key);
    // The journal first: a game that another tab moves in between is then seen twice, not missed.
    const recent = state.unsent().filter(([key]) => isWaiting(key));
    const older = await archive.read((await archive.keys()).filter(isWaiting).slice(0, batchEntries));
    const waiting = [...recent, ...older].slice(0, batchEntries);
    for (const entry of waiting) {
      if (!isPortable(entry)) passed.add(entry[0]);
      else if (!isWithinLimits(entry)) this.refused.add(entry[0]);
    }
    const sound = waiting.filter(([key]) => isWaiting(key));
    if (sound.length === 0 && waiting.length > 0) return this.nextBatch(passed);
    return fitting(sound, batchBytes, sizeOf);
  }

  /** Returns false if what arrived could not be saved. */
  private async exchange(request: SyncRequest): Promise<boolean> {
    const { state, archive, send, take } = this.parts;
    // Another tab has gone ahead, or the player has stopped sync or deleted everything.
    const isOutdated = (): boolean => !state.isOpen || state.cursor !== request.cursor;
    let isRead = false;
    this.news.clear();
    try {
      const { cursor, startsOver, entries, hasMore, refused } = await send(request);
      if (startsOver && !isOutdated()) await archive.fill();
      if (isOutdated()) return true;
      if (entries.length > 0 && !(await take(entries))) return false;
      if (isOutdated()) return true;
      for (const key of refused) this.refused.add(key);
      const accepted = request.entries.filter(([key]) => !this.refused.has(key));
      // Only the new cursor would reveal a restore that loses these entries, so it is kept before they leave the outbox.
      state.advance(cursor, [...accepted, ...entries], startsOver);
      await archive.settle(accepted);
      isRead = !hasMore;
      return true;
    } finally {
      if (!isRead) this.expectNews();
    }
  }
}
