// What a device's entries change in a player's vault.
import type { StoreEntry } from "@/lib/history/kind";
import { canonical } from "@/lib/history/order";
import { jsonWithinLimits, SYNC_LIMITS } from "@/lib/protocol/sync";
import { mergeEntry, isPortable } from "@/lib/transfer/entries";
import type { Db } from "../db/schema";
import { mapYielding, whenFree } from "../yielding";
import { entryId, entryOf, readEntryJson, type EntryRow, type StoredEntry, type Vault } from "./vaults";

/** An entry to merge. `json` is `[key, value]`, as it would be stored. */
export type Incoming = { key: string; value: unknown; json: string };

export type Screened = { accepted: Incoming[]; refused: string[] };

/** Separates the entries that can be stored from those that are damaged, local to a device, or over a limit. */
export async function screenEntries(entries: readonly StoreEntry[]): Promise<Screened> {
  const screened: Screened = { accepted: [], refused: [] };
  await mapYielding(entries, (entry) => {
    const [key, value] = entry;
    const json = jsonWithinLimits(entry);
    if (json !== undefined && isPortable(entry)) screened.accepted.push({ key, value, json });
    else screened.refused.push(key);
  });
  return screened;
}

export function incomingOf({ json }: Pick<EntryRow, "json">): Incoming {
  const [key, value] = entryOf(json);
  return { key, value, json };
}

/** The value to keep, as an entry's JSON, and which of the two sides it differs from. */
type Outcome = { json: string; changesStored: boolean; changesSent: boolean };

/** Yields between steps, since each can be slow for the largest entries. */
async function merge({ key, value: sent, json }: Incoming, storedJson?: string): Promise<Outcome> {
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

/**
 * Adds the change to the vault's totals, or returns undefined if it is over a limit. Each changed entry gets its
 * own revision, so a page can end anywhere.
 */
function rowWithinQuota(vault: Vault, id: string, json: string, old?: StoredEntry): EntryRow | undefined {
  const bytes = Buffer.byteLength(json);
  const totals = { entries: vault.entries + (old ? 0 : 1), bytes: vault.bytes + bytes - (old?.bytes ?? 0) };
  const { entryBytes, storedEntries, storedBytes } = SYNC_LIMITS;
  if (bytes > entryBytes || totals.entries > storedEntries || totals.bytes > storedBytes) return undefined;
  Object.assign(vault, totals);
  return { id, player_id: vault.player_id, revision: ++vault.revision, bytes, json };
}

/** `corrections` are the merged entries that differ from those sent. `left` are past the limit of one merge. */
type Merged = { rows: EntryRow[]; corrections: string[]; refused: string[]; left: Incoming[] };

export async function mergeIn(
  trx: Db,
  vault: Vault,
  entries: readonly Incoming[],
  stored: ReadonlyMap<string, StoredEntry>,
): Promise<Merged> {
  const rows = new Map<string, EntryRow>();
  const corrections = new Map<string, string>();
  const [refused, left]: [string[], Incoming[]] = [[], []];
  let mergedBytes = 0;
  for (const entry of entries) {
    const id = entryId(vault.player_id, entry.key);
    const old = rows.get(id) ?? stored.get(id);
    if (old && (mergedBytes += old.bytes) > SYNC_LIMITS.mergedBytes) {
      left.push(entry);
      continue;
    }
    const { json, changesStored, changesSent } = await merge(
      entry,
      old && (old.json ?? (await readEntryJson(trx, id))),
    );
    const row = changesStored && rowWithinQuota(vault, id, json, old);
    if (row) rows.set(id, row);
    if (changesStored && !row) refused.push(entry.key);
    else if (changesSent) corrections.set(id, json);
    else corrections.delete(id);
  }
  return { rows: [...rows.values()], corrections: [...corrections.values()], refused, left };
}
