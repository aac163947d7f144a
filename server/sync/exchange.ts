// Several players' requests in one transaction, with the same few statements however many they are.
import type { SyncAnswer } from "@/lib/protocol/sync";
import type { Events } from "../api/events";
import { newId } from "../api/secrets";
import type { Db } from "../db/schema";
import { giveCursor, revisionAt } from "./cursors";
import { mergeIn, type Sorted } from "./merge-in";
import {
  entryId,
  lockVaults,
  readPage,
  readRows,
  saveRows,
  saveVaults,
  type EntryRow,
  type Vault,
} from "./vaults";

export type Exchange = Sorted & { player: string; device: string; cursor?: string };

/** `isNews`: something changed, and there is another device to hear of it. */
type Exchanged = { answer: SyncAnswer; isNews: boolean; rows: EntryRow[] };

async function exchangeOne(
  trx: Db,
  vault: Vault,
  { device, cursor, sound, refused }: Exchange,
  stored: Map<string, EntryRow>,
  stamp: string,
): Promise<Exchanged> {
  const held = revisionAt(vault.cursors, device, cursor);
  // Read before the write, so that a device is not sent what it has just sent.
  const page = await readPage(trx, vault, held ?? 0);
  const hasMore = page.reached < vault.revision;
  const merged = mergeIn(vault, sound, stored);
  const answered = new Set(sound.map(([key]) => key));
  for (const key of merged.refused) answered.delete(key);
  const reached = hasMore ? page.reached : vault.revision;
  const answer = {
    cursor:
      cursor !== undefined && reached === held
        ? cursor
        : giveCursor(vault.cursors, device, `${reached}.${stamp}`, cursor),
    startsOver: held === undefined,
    entries: [...page.entries.filter(([key]) => !answered.has(key)), ...merged.corrections],
    hasMore,
    refused: [...refused, ...merged.refused],
  };
  const { rows } = merged;
  return { answer, rows, isNews: rows.length > 0 && Object.keys(vault.cursors).length > 1 };
}

/** At most one exchange to a player. There is no answer for one who has sync off. */
export async function exchangeAll(
  db: Db,
  events: Events,
  exchanges: Exchange[],
): Promise<(SyncAnswer | undefined)[]> {
  const stamp = newId();
  const players = exchanges.map(({ player }) => player);
  const ids = exchanges.flatMap(({ player, sound }) => sound.map(([key]) => entryId(player, key)));
  const exchanged = await db.transaction().execute(async (trx) => {
    const vaults = await lockVaults(trx, players);
    const stored = await readRows(trx, ids);
    const results: (Exchanged | undefined)[] = [];
    for (const exchange of exchanges) {
      const vault = vaults.get(exchange.player);
      results.push(vault && (await exchangeOne(trx, vault, exchange, stored, stamp)));
    }
    const rows = results.flatMap((result) => result?.rows ?? []);
    await saveRows(trx, rows);
    await saveVaults(trx, [...vaults.values()]);
    return results;
  });
  const toTell = players.filter((_, index) => exchanged[index]?.isNews);
  void events.tell(toTell, { topic: "sync", data: stamp });
  return exchanged.map((result) => result?.answer);
}
