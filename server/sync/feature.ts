import type { SemaphoreInterface } from "async-mutex";
import { ApiError } from "@/lib/protocol/api-error";
import { SYNC_LIMITS, SYNC_ROUTES } from "@/lib/protocol/sync";
import type { Events } from "../api/events";
import { handle, type Feature } from "../api/handler";
import { createQueue } from "../api/load";
import type { JsonText } from "../api/responses";
import type { Db } from "../db/schema";
import { BatchedCommit } from "../db/batched-commit";
import { mapYielding } from "../yielding";
import { revisionAt } from "./cursors";
import { exchangeAll, type Exchange } from "./exchange";
import { incomingOf, mergeIn, screenEntries } from "./merge-in";
import { entryId, lockVaults, readPage, readRows, readVault, saveRows, saveVaults } from "./vaults";

const MOST_IN_BATCH = 100;
/** Unshared transactions at once. Each can hold several megabytes. */
const MOST_UNSHARED = 4;
/** A request with more entries is a bulk upload, and gets its own transaction. */
const MOST_SHARED_ENTRIES = 20;

type Queues = { shared: BatchedCommit<Exchange, JsonText | undefined>; alone: SemaphoreInterface };

const queues = new WeakMap<Db, Queues>();

/** Keeps a batch within the number of parameters that one statement may have. */
function mayJoin(exchange: Exchange, others: Exchange[]): boolean {
  return (
    others.length < MOST_IN_BATCH &&
    others.every(({ player }) => player !== exchange.player) &&
    others.reduce((count, { accepted }) => count + accepted.length, exchange.accepted.length) <=
      SYNC_LIMITS.batchEntries
  );
}

function queuesOf(db: Db, events: Events): Queues {
  const found = queues.get(db) ?? {
    shared: new BatchedCommit({ commit: (exchanges) => exchangeAll(db, events, exchanges, true), mayJoin }),
    alone: createQueue(MOST_UNSHARED),
  };
  queues.set(db, found);
  return found;
}

const exchange = handle(SYNC_ROUTES.exchange, async ({ input, player, device, db, events }) => {
  const { cursor, entries } = input;
  // Most visits have nothing to send or to fetch, and then write nothing.
  if (cursor !== undefined && entries.length === 0) {
    const vault = await readVault(db, player);
    if (vault && revisionAt(vault.cursors, device, cursor) === vault.revision)
      return { cursor, startsOver: false, entries: [], hasMore: false, refused: [] };
  }
  const request = { player, device, cursor, ...(await screenEntries(entries)) };
  const { shared, alone } = queuesOf(db, events);
  const answer =
    (entries.length <= MOST_SHARED_ENTRIES ? await shared.run(request) : undefined) ??
    (await alone.runExclusive(() => exchangeAll(db, events, [request], false)))[0];
  if (!answer) throw new ApiError("forbidden", "Sync is off.");
  return answer;
});

/** Copies the old vault's entries. The joining browser uploads its own, but may not have had all of them. */
async function mergePlayers(trx: Db, from: string, to: string): Promise<void> {
  const vaults = await lockVaults(trx, [from, to]);
  const [source, target] = [vaults.get(from), vaults.get(to)];
  if (!source || !target) return;
  const size = { entries: SYNC_LIMITS.batchEntries, bytes: SYNC_LIMITS.batchBytes };
  for (let after = 0; after < source.revision;) {
    const page = await readPage(trx, source, after, size);
    for (let entries = await mapYielding(page.rows, incomingOf); entries.length > 0;) {
      const ids = entries.map(({ key }) => entryId(to, key));
      const { rows, left } = await mergeIn(trx, target, entries, await readRows(trx, ids));
      await saveRows(trx, rows);
      entries = left;
    }
    after = page.reached;
  }
  await saveVaults(trx, [target]);
}

export const sync: Feature = { handlers: [exchange], mergePlayers };
