// Older games, in IndexedDB. Web Storage is read whole before a page may touch it, and holds only a few
// megabytes; here, years of history cost the game page nothing.
import type { IDBPDatabase } from "idb";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { isDisplaced, type StoreEntry } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { CARRIED_PREFIX } from "@/lib/transfer/carried";
import { kindOf, mergeEntry } from "@/lib/transfer/entries";
import { openDatabase, OBJECT_STORE } from "./database";
import { store } from "./store";
import { SYNC_KEY } from "./sync-key";

/** Set once the archive holds games. From then on, failing to open it is an error and not an empty history. */
const IN_USE = `${STORAGE_PREFIX}shelved`;

const FEW = 200;

export function belongsInArchive(key: string): boolean {
  return key.startsWith(GAMES.prefix) || key.startsWith(CARRIED_PREFIX);
}

export function archiveKeyOf(key: string): string {
  return key.startsWith(GAMES.prefix) ? key.slice(GAMES.prefix.length) : key;
}

export function entryKeyOf(place: string): string {
  return place.startsWith(CARRIED_PREFIX) ? place : GAMES.prefix + place;
}

/** Where it is noted that sync has yet to send what is at this place. */
export function outboxKey(place: string): [string, string] {
  return ["outbox", place];
}

/** Nothing where the browser blocks IndexedDB, which leaves the journal to hold everything. */
export function openArchive(): Promise<IDBPDatabase | undefined> {
  return openDatabase().catch((error: unknown) => {
    if (store.journal.storage.stored(IN_USE)) throw error;
    return undefined;
  });
}

/** IndexedDB has no event for a write, so each one changes a key of Web Storage, of which other tabs hear. */
export function announceArchive(): void {
  store.journal.storage.store(IN_USE, Math.random().toFixed(9));
}

export async function archivedEntries(prefix: string): Promise<StoreEntry[]> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE);
  if (!archive) return [];
  const range = IDBKeyRange.bound(archiveKeyOf(prefix), `${archiveKeyOf(prefix)}\uffff`);
  const [places, values] = await Promise.all([
    archive.store.getAllKeys(range),
    archive.store.getAll(range) as Promise<unknown[]>,
    archive.done,
  ]);
  return places.map((place, index) => [entryKeyOf(place as string), values[index]]);
}

/** The languages that have a game here, found by jumping from each one's first key past its last. */
export async function archivedLocales(): Promise<string[]> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE).store;
  const locales: string[] = [];
  let cursor = await archive?.openKeyCursor(IDBKeyRange.lowerBound(""));
  while (cursor && typeof cursor.key === "string") {
    const isCarried = cursor.key.startsWith(CARRIED_PREFIX);
    const [locale = ""] = cursor.key.split("/");
    if (!isCarried) locales.push(locale);
    cursor = await cursor.continue(isCarried ? `${CARRIED_PREFIX}\uffff` : `${locale}/\uffff`);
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
    const isForSync = !isSynced && store.journal.storage.get(SYNC_KEY) !== undefined;
    const writes = entries.map(async ([key, value]) => {
      const place = archiveKeyOf(key);
      const old: unknown = taken?.has(place) === false ? undefined : await archive.get(place);
      const merged = mergeEntry(key, old, value);
      const loser = merged === old ? value : old;
      if (old !== undefined && isDisplaced(kindOf(key), key, loser, merged))
        await archive.put(loser, ["aside", place, Date.now()]);
      if (merged === old) return;
      await archive.put(merged, place);
      if (isForSync) await archive.put(true, outboxKey(place));
    });
    await Promise.all(writes);
  }
  await Promise.all([write(), done]);
}

/** Merges in all of the entries, one to a key, or none. What cannot be merged is set aside. */
export async function addToArchive(entries: readonly StoreEntry[], isSynced = false): Promise<boolean> {
  try {
    await mergeInto(await openDatabase(), entries, isSynced);
    return true;
  } catch {
    return false;
  }
}

export async function dropFromArchive(keys: readonly string[]): Promise<void> {
  const database = await openArchive();
  for (const place of keys.map(archiveKeyOf)) {
    await database?.delete(OBJECT_STORE, outboxKey(place));
    await database?.delete(OBJECT_STORE, place);
  }
}

export async function clearArchive(): Promise<void> {
  await (await openArchive())?.clear(OBJECT_STORE);
}
