// What a device's entries change in a player's vault.
import type { StoreEntry } from "@/lib/history/kind";
import { canonical } from "@/lib/history/order";
import { isWithinLimits, SYNC_LIMITS } from "@/lib/protocol/sync";
import { mergeEntry, isPortable } from "@/lib/transfer/entries";
import type { Db } from "../db/schema";
import { mapYielding, whenFree } from "../yielding";
import { entryId, entryOf, readEntryJson, type EntryRow, type StoredEntry, type Vault } from "./vaults";

export type Sorted = { sound: StoreEntry[]; refused: string[] };

/** Sets apart those that cannot be kept. */
export async function sortOut(entries: readonly StoreEntry[]): Promise<Sorted> {
  const isSound = await mapYielding(entries, (entry) => isWithinLimits(entry) && isPortable(entry));
  return {
    sound: entries.filter((_, index) => isSound[index]),
    refused: entries.filter((_, index) => !isSound[index]).map(([key]) => key),
  };
}

/** The value to keep, as an entry's JSON, and which of the two sides it differs from. */
type Outcome = { json: string; changesStored: boolean; changesSent: boolean };

/** In steps, since each can be long for the largest entries. */
async function merge([key, sent]: StoreEntry, storedJson?: string): Promise<Outcome> {
  const json = await whenFree(() => JSON.stringify([key, sent]));
  if (storedJson === undefined || storedJson === json)
    return { json, changesStored: !storedJson, changesSent: false };
  const old = await whenFree(() => entryOf(storedJson)[1]);
  const value = await whenFree(() => mergeEntry(key, old, sent));
  const [text, oldText, sentText] = await mapYielding([value, old, sent], canonical);
  return {
    json: await whenFree(() => JSON.stringify([key, value])),
    changesStored: text !== oldText,
    changesSent: text !== sentText,
  };
}

/** Counts the change in `vault`. Each changed entry gets a revision of its own, so a page can end anywhere. */
function admit(vault: Vault, id: string, json: string, old?: StoredEntry): EntryRow | undefined {
  const bytes = Buffer.byteLength(json);
  const totals = { entries: vault.entries + (old ? 0 : 1), bytes: vault.bytes + bytes - (old?.bytes ?? 0) };
  const { entryBytes, storedEntries, storedBytes } = SYNC_LIMITS;
  if (bytes > entryBytes || totals.entries > storedEntries || totals.bytes > storedBytes) return undefined;
  Object.assign(vault, totals);
  return { id, player_id: vault.player_id, revision: ++vault.revision, bytes, json };
}

/** `corrections` are the merged entries that differ from those sent. `left` are past the limit of one merge. */
type Merged = { rows: EntryRow[]; corrections: string[]; refused: string[]; left: StoreEntry[] };

export async function mergeIn(
  trx: Db,
  vault: Vault,
  entries: readonly StoreEntry[],
  stored: ReadonlyMap<string, StoredEntry>,
): Promise<Merged> {
  const rows = new Map<string, EntryRow>();
  const corrections = new Map<string, string>();
  const [refused, left]: [string[], StoreEntry[]] = [[], []];
  let mergedBytes = 0;
  for (const entry of entries) {
    const id = entryId(vault.player_id, entry[0]);
    const old = rows.get(id) ?? stored.get(id);
    if (old && (mergedBytes += old.bytes) > SYNC_LIMITS.mergedBytes) {
      left.push(entry);
      continue;
    }
    const { json, changesStored, changesSent } = await merge(
      entry,
      old && (old.json ?? (await readEntryJson(trx, id))),
    );
    const row = changesStored && admit(vault, id, json, old);
    if (row) rows.set(id, row);
    if (changesStored && !row) refused.push(entry[0]);
    else if (changesSent) corrections.set(id, json);
    else corrections.delete(id);
  }
  return { rows: [...rows.values()], corrections: [...corrections.values()], refused, left };
}
