// The entries of the shelf that sync has yet to send.
import type { Entry } from "@/lib/history/kind";
import { SHELF } from "./database";
import { belongsOnShelf, keyAt, openShelf, outboxKey, placeOf } from "./shelf";

/** Set when sync starts over. */
const IS_SYNCED = ["synced"];

/** Whether the shelf is not the one that sync has filled: a browser may clear IndexedDB and keep Web Storage. */
export async function isShelfNew(): Promise<boolean> {
  return (await (await openShelf())?.count(SHELF, IS_SYNCED)) === 0;
}

async function keys(): Promise<string[]> {
  const range = IDBKeyRange.bound(outboxKey(""), outboxKey("\uffff"));
  const marks = (await (await openShelf())?.getAllKeys(SHELF, range)) ?? [];
  return (marks as ReturnType<typeof outboxKey>[]).map(([, place]) => keyAt(place));
}

async function read(wanted: readonly string[]): Promise<Entry[]> {
  const shelf = (await openShelf())?.transaction(SHELF).store;
  return Promise.all(wanted.map(async (key): Promise<Entry> => [key, await shelf?.get(placeOf(key))]));
}

async function settle(entries: readonly Entry[]): Promise<void> {
  const shelf = (await openShelf())?.transaction(SHELF, "readwrite");
  if (!shelf) return;
  const removals = entries
    .filter(([key]) => belongsOnShelf(key))
    .map(async ([key, value]) => {
      const isSame = JSON.stringify(await shelf.store.get(placeOf(key))) === JSON.stringify(value);
      if (isSame) await shelf.store.delete(outboxKey(placeOf(key)));
    });
  await Promise.all([...removals, shelf.done]);
}

async function fill(): Promise<void> {
  const shelf = (await openShelf())?.transaction(SHELF, "readwrite");
  if (!shelf) return;
  const places = (await shelf.store.getAllKeys(IDBKeyRange.bound("", "\uffff"))) as string[];
  const marks = [IS_SYNCED, ...places.map(outboxKey)].map((mark) => shelf.store.put(true, mark));
  await Promise.all([...marks, shelf.done]);
}

export const shelfOutbox = { keys, read, settle, fill };
