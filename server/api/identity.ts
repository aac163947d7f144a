// A device is a secret in a cookie, which the database knows only by its hash.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "@/lib/protocol/api-error";
import type { UrlScheme } from "../db/migrations/upkeep";
import type { Db } from "../db/schema";
import { BatchedCommit } from "../db/batched-commit";
import { hashOf, newId, newSecret } from "./secrets";

export type Identity = { player: string; device: string; hasSync: boolean; scheme?: UrlScheme };

/** `seen_at` is updated at most this often. */
const SEEN_MS = 60 * 60 * 1000;

const SEEN_WAIT_MS = 200;

const MOST_IN_BATCH = 100;

type Row = {
  id: string;
  player_id: string;
  seen_at: number;
  removed: number;
  sync: number;
  scheme: UrlScheme;
};
type Lookups = BatchedCommit<string, Row | undefined>;

const lookups = new WeakMap<Db, Lookups>();

async function findAll(db: Db, hashes: string[]): Promise<(Row | undefined)[]> {
  const rows = await db
    .selectFrom("devices")
    .innerJoin("players", "players.id", "devices.player_id")
    .select(["devices.id", "secret_hash", "player_id", "seen_at", "removed", "scheme", "players.sync"])
    .where("secret_hash", "in", hashes)
    .execute();
  return hashes.map((hash) => rows.find((row) => row.secret_hash === hash));
}

/** Concurrent lookups are batched into one query. */
function lookupsOf(db: Db): Lookups {
  const found: Lookups =
    lookups.get(db) ??
    new BatchedCommit({
      commit: (hashes) => findAll(db, hashes),
      mayJoin: (_, others) => others.length < MOST_IN_BATCH,
    });
  lookups.set(db, found);
  return found;
}

/** Waits only briefly and ignores errors, so that a full disk or a lock cannot block reads. */
function noteUse(db: Db, id: string, scheme: UrlScheme, now: number): Promise<unknown> {
  const unlocked = db.selectFrom("devices").select("id").where("id", "=", id).forUpdate().skipLocked();
  const update = db
    .updateTable("devices")
    .set({ seen_at: now, scheme })
    .where("id", "in", unlocked)
    .execute();
  return Promise.race([update.catch(() => {}), sleep(SEEN_WAIT_MS, undefined, { ref: false })]);
}

export async function identify(
  db: Db,
  secret: string,
  shown: UrlScheme,
  now: number,
): Promise<Identity | "unknown" | "removed"> {
  const row = await lookupsOf(db).run(hashOf(secret));
  if (!row) return "unknown";
  if (row.removed) return "removed";
  const scheme = row.scheme === "https" ? row.scheme : shown || row.scheme;
  if (now - row.seen_at > SEEN_MS || scheme !== row.scheme) await noteUse(db, row.id, scheme, now);
  return { player: row.player_id, device: row.id, hasSync: row.sync === 1, scheme };
}

export async function addPlayer(trx: Db, now: number): Promise<string> {
  const id = newId();
  await trx.insertInto("players").values({ id, created_at: now }).execute();
  return id;
}

/** Locks the players' rows, sorted to avoid deadlocks. Returns those that still exist. */
export async function lockPlayers(trx: Db, players: readonly string[]): Promise<{ sync: number }[]> {
  const locked = [];
  for (const id of [...players].sort()) {
    const update = trx.updateTable("players").set(({ ref }) => ({ sync: ref("sync") }));
    locked.push(...(await update.where("id", "=", id).returning("sync").execute()));
  }
  return locked;
}

/** Refuses a player who was deleted while the request waited. */
export async function lockPlayer(trx: Db, player: string): Promise<Pick<Identity, "hasSync">> {
  const [row] = await lockPlayers(trx, [player]);
  if (!row) throw new ApiError("removed");
  return { hasSync: row.sync === 1 };
}

export async function addDevice(
  trx: Db,
  player: string,
  scheme: UrlScheme,
  now: number,
): Promise<{ id: string; secret: string }> {
  const [id, secret] = [newId(), newSecret()];
  await trx
    .insertInto("devices")
    .values({ id, player_id: player, secret_hash: hashOf(secret), created_at: now, seen_at: now, scheme })
    .execute();
  return { id, secret };
}
