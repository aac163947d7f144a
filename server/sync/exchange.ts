// Several players' requests in one transaction, with the same few statements however many they are.
import { SYNC_LIMITS, type SyncAnswer } from "@/lib/protocol/sync";
import type { Events } from "../api/events";
import { JsonText } from "../api/responses";
import { newId } from "../api/secrets";
import type { Db } from "../db/schema";
import { giveCursor, revisionAt } from "./cursors";
import { mergeIn, type Screened } from "./merge-in";
import {
  entryId,
  lockVaults,
  readPage,
  readRows,
  saveRows,
  saveVaults,
  type EntryRow,
  type StoredEntry,
  type Vault,
} from "./vaults";

/** The most that one request may read in a shared transaction. */
const SHARED_PAGE = { entries: 50, bytes: 32_000 };
const WHOLE_PAGE = { entries: SYNC_LIMITS.pageEntries, bytes: SYNC_LIMITS.pageBytes };

export type Exchange = Screened & { player: string; device: string; cursor?: string };

/** `isNews`: something changed, and the player has another device to notify. */
type Exchanged = { answer: JsonText; isNews: boolean; rows: EntryRow[] };

type Transaction = { trx: Db; stored: Map<string, StoredEntry>; stamp: string; isShared: boolean };

/** The entries go out as they are stored, unparsed. */
function answerWith(entries: string[], rest: Omit<SyncAnswer, "entries">): JsonText {
  return new JsonText(`{"entries":[${entries.join()}],${JSON.stringify(rest).slice(1)}`);
}

/** Returns undefined, with nothing changed, if the request is too large for a shared transaction. */
async function exchangeOne(
  { trx, stored, stamp, isShared }: Transaction,
  vault: Vault,
  { player, device, cursor, accepted, refused }: Exchange,
): Promise<Exchanged | undefined> {
  const ids = accepted.map(({ key }) => entryId(player, key));
  const storedBytes = ids.reduce((sum, id) => sum + (stored.get(id)?.bytes ?? 0), 0);
  if (isShared && storedBytes > SHARED_PAGE.bytes) return undefined;
  const held = revisionAt(vault.cursors, device, cursor);
  // Read before the write, so that a device is not sent what it has just sent.
  const page = await readPage(trx, vault, held ?? 0, isShared ? SHARED_PAGE : WHOLE_PAGE);
  const hasMore = page.reached < vault.revision;
  if (isShared && hasMore) return undefined;

  const merged = await mergeIn(trx, vault, accepted, stored);
  const unmerged = [...merged.refused, ...merged.left.map(({ key }) => key)];
  const answered = new Set(ids);
  for (const key of unmerged) answered.delete(entryId(player, key));
  const reached = hasMore ? page.reached : vault.revision;
  const unseen = page.rows.filter(({ id }) => !answered.has(id)).map(({ json }) => json);
  const answer = answerWith([...unseen, ...merged.corrections], {
    cursor:
      cursor !== undefined && reached === held
        ? cursor
        : giveCursor(vault.cursors, device, `${reached}.${stamp}`, cursor),
    startsOver: held === undefined,
    hasMore,
    refused: [...refused, ...unmerged],
  });
  const { rows } = merged;
  return { answer, rows, isNews: rows.length > 0 && Object.keys(vault.cursors).length > 1 };
}

/**
 * Takes at most one exchange for each player. The result is undefined if the player has sync off. In a shared
 * transaction it is also undefined for a large request or a locked vault, which would delay the others.
 */
export async function exchangeAll(
  db: Db,
  events: Events,
  exchanges: Exchange[],
  isShared: boolean,
): Promise<(JsonText | undefined)[]> {
  const stamp = newId();
  const players = exchanges.map(({ player }) => player);
  const ids = exchanges.flatMap(({ player, accepted }) => accepted.map(({ key }) => entryId(player, key)));
  const exchanged = await db.transaction().execute(async (trx) => {
    const vaults = await lockVaults(trx, players, isShared);
    const transaction = { trx, stored: await readRows(trx, ids), stamp, isShared };
    const results: (Exchanged | undefined)[] = [];
    for (const exchange of exchanges) {
      const vault = vaults.get(exchange.player);
      const result = vault && (await exchangeOne(transaction, vault, exchange));
      if (!result) vaults.delete(exchange.player);
      results.push(result);
    }
    const rows = results.flatMap((result) => result?.rows ?? []);
    await saveRows(trx, rows);
    await saveVaults(trx, [...vaults.values()]);
    return results;
  });
  const toNotify = players.filter((_, index) => exchanged[index]?.isNews);
  void events.publish(toNotify, { topic: "sync", data: stamp });
  return exchanged.map((result) => result?.answer);
}
