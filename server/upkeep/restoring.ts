// What a restore changes in its copy of the backup, so that nothing deleted and no old invitation comes back.
import { sql } from "kysely";
import { deletionHash, type DeletedKind } from "../db/deletions";
import type { Db } from "../db/schema";
import { copyTable } from "../db/tables";
import { deleteRecovery } from "../devices/links";
import { removeDevice } from "../devices/devices";
import { dropMember } from "../groups/departures";
import { newInvitation } from "../groups/invitations";
import { deleteReminder } from "../reminders/removing";
import { closeVault } from "../sync/vaults";
import { REMOVALS } from "./removals";

type Deletable = {
  list: (db: Db) => { execute: () => Promise<{ id: string }[]> };
  remove: (trx: Db, id: string, now: number) => Promise<unknown>;
};

const DELETABLES: Record<DeletedKind, Deletable> = {
  player: { list: (db) => db.selectFrom("players").select("id"), remove: REMOVALS.player },
  device: {
    list: (db) => db.selectFrom("devices").select("id").where("removed", "=", 0),
    async remove(trx, device, now) {
      const row = trx.selectFrom("devices").select("player_id").where("id", "=", device);
      await removeDevice(trx, { player: (await row.executeTakeFirstOrThrow()).player_id, device }, now);
    },
  },
  vault: { list: (db) => db.selectFrom("vaults").select("player_id as id"), remove: closeVault },
  recovery: {
    list: (db) => db.selectFrom("device_links").select("hash as id").where("expires_at", "is", null),
    remove: deleteRecovery,
  },
  member: {
    list: (db) => db.selectFrom("group_members").select("id"),
    remove: async (trx, id) =>
      dropMember(
        trx,
        await trx.selectFrom("group_members").selectAll().where("id", "=", id).executeTakeFirstOrThrow(),
      ),
  },
  pack: {
    list: (db) =>
      db.selectFrom("group_packs").select(sql<string>`group_id || '.' || coalesce(original, id)`.as("id")),
    remove: REMOVALS.pack,
  },
  link: { list: (db) => db.selectFrom("pack_links").select("id"), remove: REMOVALS.link },
  reminder: { list: (db) => db.selectFrom("reminders").select("id"), remove: deleteReminder },
};

/** Deletes from the backup what was deleted from the database and not made again. Returns how many things. */
export async function repeatDeletions(database: Db, backup: Db, now: number): Promise<number> {
  const hashes = await database.selectFrom("deletions").select("hash").execute();
  const deleted = new Set(hashes.map(({ hash }) => hash));
  // A later restore, of an older backup, needs the records of both.
  await copyTable({ name: "deletions", key: ["hash"], columns: ["hash"] }, database, backup);
  let count = 0;
  for (const [kind, { list, remove }] of Object.entries(DELETABLES)) {
    const present = new Set((await list(database).execute()).map(({ id }) => id));
    for (const { id } of await list(backup).execute()) {
      if (present.has(id) || !deleted.has(deletionHash(kind as DeletedKind, id))) continue;
      await remove(backup, id, now);
      count++;
    }
  }
  return count;
}

/** Replaces groups' invitations and deletes devices', since either may have been revoked or used since the backup. */
export async function renewInvitations(backup: Db, now: number): Promise<void> {
  for (const { id } of await backup.selectFrom("groups").select("id").execute())
    await backup.updateTable("groups").set(newInvitation(now)).where("id", "=", id).execute();
  await backup.deleteFrom("device_links").where("expires_at", "is not", null).execute();
}
