// Who may do what in a group. To somebody who is not in it, a group does not exist.
import type { Selectable } from "kysely";
import { ApiError } from "@/lib/protocol/api-error";
import { GROUP_LIMITS } from "@/lib/protocol/groups";
import { DAY_MS } from "@/lib/puzzle/calendar";
import type { Db, Tables } from "../db/schema";

export type GroupRow = Selectable<Tables["groups"]>;
export type MemberRow = Selectable<Tables["group_members"]>;

/** `members` are in the order of their arrival. */
export type Membership = { group: GroupRow; members: MemberRow[]; self: MemberRow };

export function membersOf(db: Db, groupId: string): Promise<MemberRow[]> {
  return db
    .selectFrom("group_members")
    .selectAll()
    .where("group_id", "=", groupId)
    .orderBy("arrival")
    .execute();
}

export function membershipsOf(db: Db, playerId: string): Promise<MemberRow[]> {
  return db.selectFrom("group_members").selectAll().where("player_id", "=", playerId).execute();
}

export function ownerOf({ group, members, self }: Membership): MemberRow {
  return members.find(({ id }) => id === group.owner_id) ?? members[0] ?? self;
}

export async function asMember(db: Db, groupId: string, playerId: string): Promise<Membership> {
  const group = await db.selectFrom("groups").selectAll().where("id", "=", groupId).executeTakeFirst();
  const members = await membersOf(db, groupId);
  const self = members.find((member) => member.player_id === playerId);
  if (!group || !self) throw new ApiError("missing");
  return { group, members, self };
}

export async function asOwner(db: Db, groupId: string, playerId: string): Promise<Membership> {
  const membership = await asMember(db, groupId, playerId);
  if (ownerOf(membership) !== membership.self) throw new ApiError("forbidden");
  return membership;
}

export function mayInvite(membership: Membership): boolean {
  return membership.group.members_invite === 1 || ownerOf(membership) === membership.self;
}

/** Whether the caller may see and end a member's claim to be another. */
export function isConcerned(membership: Membership, { id, claims }: MemberRow): boolean {
  return [id, claims].includes(membership.self.id) || ownerOf(membership) === membership.self;
}

/** Also true of an owner who has no device left. */
export async function isOwnerAway(db: Db, membership: Membership, now: number): Promise<boolean> {
  const owner = ownerOf(membership);
  if (owner === membership.self) return false;
  const recent = await db
    .selectFrom("devices")
    .select("id")
    .where((row) => row.and({ player_id: owner.player_id, removed: 0 }))
    .where("seen_at", ">", now - GROUP_LIMITS.ownerAwayDays * DAY_MS)
    .executeTakeFirst();
  return !recent;
}

export function memberIn({ members }: Membership, id: string): MemberRow {
  const member = members.find((each) => each.id === id);
  if (!member) throw new ApiError("missing");
  return member;
}

/** Makes the group's other writers wait for this transaction. A player's lock is taken before a group's. */
export async function lockGroup(trx: Db, id: string): Promise<GroupRow | undefined> {
  return trx
    .updateTable("groups")
    .set((row) => ({ revision: row("revision", "+", 1) }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
}

/** Locks the group, checks the caller's role, and writes. Returns the members from before the change. */
export function changeGroup(
  { db, input, player }: { db: Db; input: { id: string }; player: string },
  check: typeof asMember,
  write: (trx: Db, membership: Membership) => Promise<unknown>,
): Promise<MemberRow[]> {
  return db.transaction().execute(async (trx) => {
    await lockGroup(trx, input.id);
    const membership = await check(trx, input.id, player);
    await write(trx, membership);
    return membership.members;
  });
}
