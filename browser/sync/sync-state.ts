// Records which journal entries the server has. The others are unsent, so writers need not queue anything.
import * as v from "valibot";
import { parseJson } from "@/lib/history/format";
import type { Journal } from "@/lib/history/journal";
import type { StoreEntry } from "@/lib/history/kind";
import { canonical } from "@/lib/history/order";
import { hash } from "@/lib/puzzle/hash";
import { isPortable } from "@/lib/transfer/entries";
import { SYNC_KEY } from "../store/sync-key";

const SyncStateSchema = v.object({
  cursor: v.optional(v.string()),
  /** A key, and the fingerprint of a value that the server has for it. */
  known: v.array(v.tuple([v.string(), v.number()])),
});

type Stored = v.InferOutput<typeof SyncStateSchema>;

function fingerprint(value: unknown): number {
  return hash(canonical(value));
}

export class SyncState {
  constructor(private readonly journal: Journal) {}

  get isOpen(): boolean {
    return this.journal.storage.get(SYNC_KEY) !== undefined;
  }

  get cursor(): string | undefined {
    return this.read().cursor;
  }

  open(): void {
    if (!this.isOpen) this.write({ known: [] });
  }

  close(): void {
    this.journal.storage.remove(SYNC_KEY);
  }

  /** The journal's entries that the server may lack. */
  unsent(): StoreEntry[] {
    const known = new Map(this.read().known);
    return this.journal
      .keys()
      .map((key): StoreEntry => [key, this.journal.get(key)])
      .filter((entry) => known.get(entry[0]) !== fingerprint(entry[1]) && isPortable(entry));
  }

  /** Notes that the server has these entries, and no others if it has started over. */
  advance(cursor: string, entries: readonly StoreEntry[], startsOver: boolean): void {
    const keys = new Set(this.journal.keys());
    const known = new Map(startsOver ? [] : this.read().known.filter(([key]) => keys.has(key)));
    for (const [key, value] of entries) {
      const theirs = keys.has(key) ? fingerprint(value) : undefined;
      if (theirs !== undefined && theirs === fingerprint(this.journal.get(key))) known.set(key, theirs);
    }
    this.write({ cursor, known: [...known] });
  }

  private read(): Stored {
    const json = parseJson(this.journal.storage.get(SYNC_KEY));
    return v.is(SyncStateSchema, json) ? json : { known: [] };
  }

  private write(stored: Stored): void {
    this.journal.storage.set(SYNC_KEY, JSON.stringify(stored));
  }
}
