// A device is a secret in a cookie, which the database knows only by its hash.
import type { Db } from "../db/schema";
import { hashOf, newId, newSecret } from "./secrets";

export type Identity = { player: string; device: string; hasSync: boolean };

/** How exactly `seen_at` is kept. */
const SEEN_MS = 60 * 60 * 1000;

export async function identify(
  db: Db,
  secret: string,
  now: number,
): Promise<Identity | "unknown" | "removed"> {
  const row = await db
    .selectFrom("devices")
    .innerJoin("players", "players.id", "devices.player_id")
    .select(["devices.id", "player_id", "seen_at", "removed", "players.sync"])
    .where("secret_hash", "=", hashOf(secret))
    .executeTakeFirst();
  if (!row) return "unknown";
  if (row.removed) return "removed";
  // A full disk must not stop reading.
  if (now - row.seen_at > SEEN_MS)
    await db
      .updateTable("devices")
      .set({ seen_at: now })
      .where("id", "=", row.id)
      .execute()
      .catch(() => {});
  return { player: row.player_id, device: row.id, hasSync: row.sync === 1 };
}

export async function addPlayer(trx: Db, now: number): Promise<string> {
  const id = newId();
  await trx.insertInto("players").values({ id, created_at: now }).execute();
  return id;
}

export async function addDevice(
  trx: Db,
  player: string,
  now: number,
): Promise<{ id: string; secret: string }> {
  const [id, secret] = [newId(), newSecret()];
  await trx
    .insertInto("devices")
    .values({ id, player_id: player, secret_hash: hashOf(secret), created_at: now, seen_at: now })
    .execute();
  return { id, secret };
}
