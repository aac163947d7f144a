// Players whom no device has used for a long time.
import { lockPlayers } from "../api/identity";
import type { Db } from "../db/schema";
import { itemsOf, LAST_USE, type Item } from "./inventory";
import { REMOVALS } from "./removals";

/** `groups` would be left empty. `recoverable` players have a recovery link, and so may mean to come back. */
export type Unused = { players: Item[]; groups: number; recoverable: number };

export async function findUnused(db: Db, before: number): Promise<Unused> {
  const unused = db.selectFrom("players").select("id").where(LAST_USE, "<", before);
  const staying = db.selectFrom("group_members").select("group_id").where("player_id", "not in", unused);
  const groups = await db.selectFrom("groups").select("id").where("id", "not in", staying).execute();
  const links = db.selectFrom("device_links").select("player_id").distinct().where("expires_at", "is", null);
  return {
    players: await itemsOf(db, "player", before),
    groups: groups.length,
    recoverable: (await links.where("player_id", "in", unused).execute()).length,
  };
}

/**
 * Uses a transaction for each player, so that a running server is not blocked. A player who has come back meanwhile
 * is kept.
 */
export async function prune(db: Db, players: readonly Item[], before: number): Promise<number> {
  let count = 0;
  for (const { id } of players)
    await db.transaction().execute(async (trx) => {
      await lockPlayers(trx, [id]);
      const unused = trx.selectFrom("players").select("id").where("id", "=", id).where(LAST_USE, "<", before);
      if ((await unused.executeTakeFirst()) && (await REMOVALS.player(trx, id))) count++;
    });
  return count;
}
