// Older games, in IndexedDB. Web Storage is read whole before a page may touch it, and holds only a few
// megabytes; here, years of history cost the game page nothing.
import { better, parseRecord, type GameRecord } from "@/lib/history/record";
import { slotOf } from "@/lib/games/game";
import { deviceStorage } from "./storage";

const STORE = "games";
/** Set once the shelf holds games. From then on, failing to open it is an error and not an empty history. */
const IN_USE = "wordherd:shelved";
/** Some browsers never answer a request to open IndexedDB. */
const PATIENCE_MS = 4000;

let opening: Promise<IDBDatabase | undefined> | undefined;

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("wordherd", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const late = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error("IndexedDB did not answer.")), PATIENCE_MS),
  );
  const database = await Promise.race([done(request), late]);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** Nothing where the browser blocks IndexedDB, which leaves Web Storage to hold everything. */
async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore | undefined> {
  opening ??= openDatabase().catch((error: unknown) => {
    opening = undefined;
    if (deviceStorage.get(IN_USE)) throw error;
    return undefined;
  });
  return (await opening)?.transaction(STORE, mode).objectStore(STORE);
}

function readable(values: unknown[]): GameRecord[] {
  return values.map(parseRecord).flatMap((parsed) => ("record" in parsed ? parsed.record : []));
}

export async function shelvedRecord(slot: string): Promise<GameRecord | undefined> {
  const store = await openStore("readonly");
  return store && readable([await done(store.get(slot))])[0];
}

export async function shelvedRecords(slotPrefix: string): Promise<GameRecord[]> {
  const store = await openStore("readonly");
  return store
    ? readable(await done(store.getAll(IDBKeyRange.bound(slotPrefix, `${slotPrefix}\uffff`))))
    : [];
}

/** The languages that have a game here, found by jumping from each one's first key past its last. */
export async function shelvedLocales(): Promise<string[]> {
  const request = (await openStore("readonly"))?.openKeyCursor(IDBKeyRange.lowerBound(""));
  const locales: string[] = [];
  for (
    let cursor = request && (await done(request));
    request && cursor && typeof cursor.key === "string";
    cursor = await done(request)
  ) {
    const [locale = ""] = cursor.key.split("/");
    locales.push(locale);
    cursor.continue(`${locale}/\uffff`);
  }
  return locales;
}

/** Stores all of the records or none. A better or newer record stays, and a damaged one is set aside. */
export async function shelve(records: readonly GameRecord[]): Promise<boolean> {
  const store = await openStore("readwrite");
  if (!store) return false;
  deviceStorage.set(IN_USE, "1");
  const taken = new Set(await done(store.getAllKeys()));
  for (const record of records) {
    const slot = slotOf(record);
    const old: unknown = taken.has(slot) ? await done(store.get(slot)) : record;
    const parsed = old === record ? { record } : parseRecord(old);
    if ("record" in parsed) store.put(better(parsed.record, record), slot);
    else if (parsed.reason === "newer") {
      store.transaction.abort();
      return false;
    } else {
      store.put(old, ["aside", slot, Date.now()]);
      store.put(record, slot);
    }
  }
  return new Promise((resolve) => {
    store.transaction.oncomplete = () => resolve(true);
    store.transaction.onabort = () => resolve(false);
  });
}
