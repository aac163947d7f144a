// The entries of the archive that sync has yet to send.
import type { StoreEntry } from "@/lib/history/kind";
import { OBJECT_STORE } from "./database";
import { belongsInArchive, entryKeyOf, openArchive, outboxKey, archiveKeyOf } from "./archive";

/** Set when sync starts over. */
const IS_SYNCED = ["synced"];

/** Whether the archive is not the one that sync has filled: a browser may clear IndexedDB and keep Web Storage. */
export async function isArchiveNew(): Promise<boolean> {
  return (await (await openArchive())?.count(OBJECT_STORE, IS_SYNCED)) === 0;
}

async function keys(): Promise<string[]> {
  const range = IDBKeyRange.bound(outboxKey(""), outboxKey("\uffff"));
  const marks = (await (await openArchive())?.getAllKeys(OBJECT_STORE, range)) ?? [];
  return (marks as ReturnType<typeof outboxKey>[]).map(([, slot]) => entryKeyOf(slot));
}

async function read(wanted: readonly string[]): Promise<StoreEntry[]> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE).store;
  return Promise.all(
    wanted.map(async (key): Promise<StoreEntry> => [key, await archive?.get(archiveKeyOf(key))]),
  );
}

async function settle(entries: readonly StoreEntry[]): Promise<void> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE, "readwrite");
  if (!archive) return;
  const removals = entries
    .filter(([key]) => belongsInArchive(key))
    .map(async ([key, value]) => {
      const isSame = JSON.stringify(await archive.store.get(archiveKeyOf(key))) === JSON.stringify(value);
      if (isSame) await archive.store.delete(outboxKey(archiveKeyOf(key)));
    });
  await Promise.all([...removals, archive.done]);
}

async function fill(): Promise<void> {
  const archive = (await openArchive())?.transaction(OBJECT_STORE, "readwrite");
  if (!archive) return;
  const slots = (await archive.store.getAllKeys(IDBKeyRange.bound("", "\uffff"))) as string[];
  const marks = [IS_SYNCED, ...slots.map(outboxKey)].map((mark) => archive.store.put(true, mark));
  await Promise.all([...marks, archive.done]);
}

export const archiveOutbox = { keys, read, settle, fill };
