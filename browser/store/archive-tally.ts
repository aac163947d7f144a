// The tally of the archive's games, stored beside them and changed in the same transactions.
import type { IDBPObjectStore } from "idb";
import { isOfKind } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { countGame, TALLY_VERSION, type Tally } from "@/lib/history/tally";
import type { OBJECT_STORE } from "./database";

type Archive = IDBPObjectStore<unknown, [typeof OBJECT_STORE], typeof OBJECT_STORE, "readwrite">;

/** `size` is the number of slots counted. If the archive has another, something else has written to it. */
export type ArchiveTally = { version: number; size: number; tally: Tally };

const KEY = ["tally"];
/** The games read at once, between which the page takes input. */
const BATCH = 500;

function slotsAfter(slot: string): IDBKeyRange {
  return IDBKeyRange.bound(slot, "\uffff", true);
}

/** Counts the value of a slot in place of its old one. Either may be missing or unreadable. */
export function recount(tally: Tally, slot: string, old: unknown, value: unknown): void {
  if (isOfKind(GAMES, GAMES.prefix + slot, old)) countGame(tally, old, -1);
  if (isOfKind(GAMES, GAMES.prefix + slot, value)) countGame(tally, value);
}

export async function storedTally(archive: Archive): Promise<ArchiveTally | undefined> {
  const stored = (await archive.get(KEY)) as ArchiveTally | undefined;
  return stored?.version === TALLY_VERSION ? stored : undefined;
}

export async function storeTally(archive: Archive, counted: ArchiveTally): Promise<void> {
  await archive.put(counted, KEY);
}

/** Reads every game only if the stored tally is missing or out of step. */
export async function archiveTally(archive: Archive): Promise<ArchiveTally> {
  const [stored, size] = await Promise.all([storedTally(archive), archive.count(slotsAfter(""))]);
  if (stored?.size === size) return stored;
  const tally: Tally = new Map();
  for (let read = 0, last = ""; read < size; read += BATCH) {
    const [slots, values] = await Promise.all([
      archive.getAllKeys(slotsAfter(last), BATCH) as Promise<string[]>,
      archive.getAll(slotsAfter(last), BATCH) as Promise<unknown[]>,
    ]);
    slots.forEach((slot, index) => recount(tally, slot, undefined, values[index]));
    last = slots.at(-1) ?? last;
  }
  const counted = { version: TALLY_VERSION, size, tally };
  // On a full disk the count still stands, and is made again next time.
  if (size > 0) storeTally(archive, counted).catch(() => {});
  return counted;
}
