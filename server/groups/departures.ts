// Removing members, along with groups left empty and results that no group shows any more.
import type { Publisher } from "../api/events";
import { noteDeletion } from "../db/deletions";
import type { Db } from "../db/schema";
import { lockGroup, membersOf, membershipsOf, type MemberRow } from "./access";
import { notifyMembers } from "./notify";

const RESULT_TABLES = ["daily_results", "daily_sheets"] as const;

export async function dropResults(trx: Db, playerId: string): Promise<void> {
  for (const table of RESULT_TABLES) await trx.deleteFrom(table).where("player_id", "=", playerId).execute();
}

/** The caller holds the group's lock. */
export async function dropMember(trx: Db, { id, group_id, player_id }: MemberRow): Promise<void> {
  await trx.deleteFrom("group_members").where("id", "=", id).execute();
  await noteDeletion(trx, "member", id);
  if ((await membersOf(trx, group_id)).length === 0)
    await trx.deleteFrom("groups").where("id", "=", group_id).execute();
  if ((await membershipsOf(trx, player_id)).length === 0) await dropResults(trx, player_id);
}

/** Locks the player's groups, sorted to avoid deadlocks. */
export async function lockedMemberships(trx: Db, playerId: string): Promise<MemberRow[]> {
  const groups = (await membershipsOf(trx, playerId)).map((member) => member.group_id);
  for (const id of groups.sort()) await lockGroup(trx, id);
  return membershipsOf(trx, playerId);
}

export async function forget(trx: Db, playerId: string, publisher: Publisher): Promise<void> {
  for (const member of await lockedMemberships(trx, playerId)) {
    await dropMember(trx, member);
    await notifyMembers(publisher, await membersOf(trx, member.group_id), { group: member.group_id });
  }
}

/** Clears expired invitations, and the empty groups and orphaned results that deleting a player by cascade leaves. */
export async function sweep(db: Db, now: number): Promise<void> {
  await db
    .updateTable("groups")
    .set({ invitation: null })
    .where("invitation", "is not", null)
    .where("invitation_expires_at", "<=", now)
    .execute();
  await db
    .deleteFrom("groups")
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("group_members").select("group_id").whereRef("group_id", "=", "groups.id"))),
    )
    .execute();
  const orphans = await db
    .selectFrom("daily_sheets")
    .leftJoin("group_members", "group_members.player_id", "daily_sheets.player_id")
    .select("daily_sheets.player_id")
    .distinct()
    .where("group_members.id", "is", null)
    .execute();
  for (const { player_id } of orphans) await db.transaction().execute((trx) => dropResults(trx, player_id));
}
