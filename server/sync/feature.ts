import { Refusal } from "@/lib/protocol/failure";
import { SYNC_LIMITS, SYNC_ROUTES, type SyncAnswer } from "@/lib/protocol/sync";
import type { Events } from "../api/events";
import { handle, type Feature } from "../api/handler";
import type { Db } from "../db/schema";
import { revisionAt } from "./cursors";
import { exchangeAll, type Exchange } from "./exchange";
import { mergeIn, sortOut } from "./merge-in";
import { Together } from "../db/together";
import { entryId, lockVaults, readPage, readRows, readVault, saveRows, saveVaults } from "./vaults";

const MOST_TOGETHER = 100;

type Queue = Together<Exchange, SyncAnswer | undefined>;

const queues = new WeakMap<Db, Queue>();

/** Within the number of values that one statement may have. */
function mayJoin(exchange: Exchange, others: Exchange[]): boolean {
  return (
    others.length < MOST_TOGETHER &&
    others.every(({ player }) => player !== exchange.player) &&
    others.reduce((count, { sound }) => count + sound.length, exchange.sound.length) <=
      SYNC_LIMITS.batchEntries
  );
}

function queueOf(db: Db, events: Events): Queue {
  const queue =
    queues.get(db) ?? new Together({ commit: (exchanges) => exchangeAll(db, events, exchanges), mayJoin });
  queues.set(db, queue);
  return queue;
}

const exchange = handle(SYNC_ROUTES.exchange, async ({ input, player, device, db, events }) => {
  const { cursor, entries } = input;
  // Most visits have nothing to send or to fetch, and then write nothing.
  if (cursor !== undefined && entries.length === 0) {
    const vault = await readVault(db, player);
    if (vault && revisionAt(vault.cursors, device, cursor) === vault.revision)
      return { cursor, startsOver: false, entries: [], hasMore: false, refused: [] };
  }
  const answer = await queueOf(db, events).run({ player, device, cursor, ...sortOut(entries) });
  if (!answer) throw new Refusal("forbidden", "Sync is off.");
  return answer;
});

/** The joining browser sends its own entries, but may not have had all of these. */
async function absorb(trx: Db, from: string, to: string): Promise<void> {
  const vaults = await lockVaults(trx, [from, to]);
  const [source, target] = [vaults.get(from), vaults.get(to)];
  if (!source || !target) return;
  for (let after = 0; after < source.revision;) {
    const { entries, reached } = await readPage(trx, source, after, SYNC_LIMITS.batchEntries);
    const ids = entries.map(([key]) => entryId(to, key));
    await saveRows(trx, mergeIn(target, entries, await readRows(trx, ids)).rows);
    after = reached;
  }
  await saveVaults(trx, [target]);
}

export const sync: Feature = { handlers: [exchange], absorb };
