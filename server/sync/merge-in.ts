// What a device's entries change in a player's vault.
import type { Entry } from "@/lib/history/kind";
import { canonical } from "@/lib/history/order";
import { isWithinLimits, sizeOf, SYNC_LIMITS } from "@/lib/protocol/sync";
import { mergeEntries, mergeEntry, travels } from "@/lib/transfer/entries";
import { entryId, entryOf, type EntryRow, type Vault } from "./vaults";

export type Sorted = { sound: Entry[]; refused: string[] };

/** One value to a key, without those that cannot be kept. */
export function sortOut(entries: readonly Entry[]): Sorted {
  const sound: Entry[] = [];
  const refused: string[] = [];
  for (const entry of entries) {
    if (isWithinLimits(entry) && travels(entry)) sound.push(entry);
    else refused.push(entry[0]);
  }
  return { sound: [...mergeEntries(sound)], refused };
}

/** `corrections` are the merged values that differ from those sent. */
type Merged = { rows: EntryRow[]; corrections: Entry[]; refused: string[] };

/** Counts the changes in `vault`. Each changed entry gets a revision of its own, so a page can end anywhere. */
export function mergeIn(vault: Vault, entries: readonly Entry[], stored: Map<string, EntryRow>): Merged {
  const result: Merged = { rows: [], corrections: [], refused: [] };
  for (const [key, sent] of entries) {
    const id = entryId(vault.player_id, key);
    const row = stored.get(id);
    const old = row && entryOf(row)[1];
    const merged: Entry = [key, mergeEntry(key, old, sent)];
    const text = row && canonical(merged[1]);
    if (!row || text !== canonical(old)) {
      const bytes = sizeOf(merged);
      const totals = {
        entries: vault.entries + (row ? 0 : 1),
        bytes: vault.bytes + bytes - (row?.bytes ?? 0),
      };
      const { entryBytes, storedEntries, storedBytes } = SYNC_LIMITS;
      if (bytes > entryBytes || totals.entries > storedEntries || totals.bytes > storedBytes) {
        result.refused.push(key);
        continue;
      }
      Object.assign(vault, totals);
      const revision = ++vault.revision;
      result.rows.push({ id, player_id: vault.player_id, revision, bytes, json: JSON.stringify(merged) });
    }
    if (row && text !== canonical(sent)) result.corrections.push(merged);
  }
  return result;
}
