// Older games, in IndexedDB. Web Storage is read whole before a page may touch it, and holds only a few
// megabytes; here, years of history cost the game page nothing.
import type { IDBPDatabase } from "idb";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { isDisplaced, type StoreEntry } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { kindOf, mergeEntry } from "@/lib/transfer/entries";
import { recount, storedTally, storeTally } from "./archive-tally";
import { OBJECT_STORE } from "./database";
import { openDatabase } from "./wrapped-database";
import { store } from "./store";
import { SYNC_KEY } from "./sync-key";

/** Set once the archive holds games. From then on, failing to open it is an error and not an empty history. */
const IN_USE = `${STORAGE_PREFIX}shelved`;

const FEW = 200;

export function belongsInArchive(key: string): boolean {
  return key.startsWith(GAMES.prefix);
}

export function archiveKeyOf(key: string): string {
  return key.startsWith(GAMES.prefix) ? key.slice(GAMES.prefix.length) : key;
}

export function entryKeyOf(slot: string): string {
  return GAMES.prefix + slot;
}

/** The key of the mark that sync has yet to send this game. */
export function outboxKey(slot: string): [string, string] {
  return ["outbox", slot];
}

/** `undefined` if the browser blocks IndexedDB. The journal then holds everything. */
export function openArchive(): Promise<IDBPDatabase | undefined> {
  return openDatabase().catch((error: unknown) => {
    if (store.journal.storage.stored(IN_USE)) throw error;
    return undefined;
  });
}

/** IndexedDB has no event for a write, so each one changes a key in Web Storage, which notifies other tabs. */
export function announceArchive(): void {
  store.journal.storage.store(IN_USE, Math.random().toFixed(9));
}

export async function archivedEntries(prefix: string): Promise<StoreEntry[]> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE);
  if (!archive) return [];
  const range = IDBKeyRange.bound(archiveKeyOf(prefix), `${archiveKeyOf(prefix)}\uffff`);
  const [slots, values] = await Promise.all([
    archive.store.getAllKeys(range),
    archive.store.getAll(range) as Promise<unknown[]>,
    archive.done,
  ]);
  return slots.map((slot, index) => [entryKeyOf(slot as string), values[index]]);
}

/** The languages that have a game here, found by jumping from each one's first key past its last. */
export async function archivedLocales(): Promise<string[]> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE).store;
  const locales: string[] = [];
  let cursor = await archive?.openKeyCursor(IDBKeyRange.lowerBound(""));
  while (cursor && typeof cursor.key === "string") {
    const [locale = ""] = cursor.key.split("/");
    locales.push(locale);
    cursor = await cursor.continue(`${locale}/\uffff`);
  }
  return locales;
}

async function mergeInto(
  database: IDBPDatabase,
  entries: readonly StoreEntry[],
  isSynced: boolean,
): Promise<void> {
  const { store: archive, done } = database.transaction(OBJECT_STORE, "readwrite");
  async function write(): Promise<void> {
    // For many entries, one list of the keys is quicker than a look at each.
    const taken = entries.length > FEW ? new Set(await archive.getAllKeys()) : undefined;
    const counted = await storedTally(archive);
    const isForSync = !isSynced && store.journal.storage.get(SYNC_KEY) !== undefined;
    const writes = entries.map(async ([key, value]) => {
      const slot = archiveKeyOf(key);
      const old: unknown = taken?.has(slot) === false ? undefined : await archive.get(slot);
      const merged = mergeEntry(key, old, value);
      const loser = merged === old ? value : old;
      if (old !== undefined && isDisplaced(kindOf(key), key, loser, merged))
        await archive.put(loser, ["aside", slot, Date.now()]);
      if (merged === old) return;
      if (counted) {
        recount(counted.tally, slot, old, merged);
        if (old === undefined) counted.size++;
      }
      await archive.put(merged, slot);
      if (isForSync) await archive.put(true, outboxKey(slot));
    });
    await Promise.all(writes);
    if (counted) await storeTally(archive, counted);
  }
  await Promise.all([write(), done]);
}

/** Merges in all of the entries or none. Their keys must be distinct. What cannot be merged is set aside. */
export async function addToArchive(entries: readonly StoreEntry[], isSynced = false): Promise<boolean> {
  try {
    await mergeInto(await openDatabase(), entries, isSynced);
    return true;
  } catch {
    return false;
  }
}

export async function clearArchive(): Promise<void> {
  await (await openArchive())?.clear(OBJECT_STORE);
}
