// Making a group, and joining one.
import { latestDay } from "@/lib/groups/days";
import { freeName, isSameName } from "@/lib/text/free-name";
import { ApiError } from "@/lib/protocol/api-error";
import { LONGEST_TITLE } from "@/lib/protocol/fields";
import { GROUP_LIMITS, GROUP_ROUTES } from "@/lib/protocol/groups";
import { handle } from "../api/handler";
import { lockPlayer } from "../api/identity";
import { newId } from "../api/secrets";
import type { Db } from "../db/schema";
import { lockGroup, membersOf, membershipsOf, type MemberRow } from "./access";
import { expiryFrom, invitingGroup, newInvitation } from "./invitations";
import { notifyMembers } from "./notify";

/** Whether the player is not in the group yet. Refuses one who is in too many. */
async function isNewTo(trx: Db, groupId: string, playerId: string): Promise<boolean> {
  const memberships = await membershipsOf(trx, playerId);
  if (memberships.some((each) => each.group_id === groupId)) return false;
  if (memberships.length >= GROUP_LIMITS.groupsOfPlayer) throw new ApiError("conflict");
  return true;
}

function namesakeIn(members: readonly MemberRow[], name: string): MemberRow | undefined {
  return members.find((member) => isSameName(member.name, name));
}

const makeGroup = handle(GROUP_ROUTES.makeGroup, async ({ input, player, db, events, now }) => {
  const { id, title, name } = input;
  const first_day = Math.min(input.day, latestDay(now));
  const owner: MemberRow = {
    id: newId(),
    group_id: id,
    player_id: player,
    name,
    arrival: 0,
    first_day,
    claims: null,
  };
  await db.transaction().execute(async (trx) => {
    await lockPlayer(trx, player);
    if (!(await isNewTo(trx, id, player))) return;
    const made = await trx
      .insertInto("groups")
      .values({
        id,
        title,
        owner_id: owner.id,
        first_day,
        revision: 0,
        members_invite: 1,
        ...newInvitation(now),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!made) throw new ApiError("forbidden");
    await trx.insertInto("group_members").values(owner).execute();
  });
  await notifyMembers(events, [owner], { group: id });
  return {};
});

const readInvitation = handle(GROUP_ROUTES.readInvitation, async ({ input, player, db, now }) => {
  const { id, title } = await invitingGroup(db, input.invitation, now);
  const members = await membersOf(db, id);
  const joined = members.some((member) => member.player_id === player) ? id : undefined;
  const isTaken = input.name === undefined ? undefined : namesakeIn(members, input.name) !== undefined;
  return { title, isFull: members.length >= GROUP_LIMITS.members, joined, isTaken };
});

const joinGroup = handle(GROUP_ROUTES.joinGroup, async ({ input, player, db, events, now }) => {
  const { id } = await invitingGroup(db, input.invitation, now);
  const toNotify = await db.transaction().execute(async (trx) => {
    await lockPlayer(trx, player);
    await lockGroup(trx, id);
    // It may have been renewed while this request waited.
    const group = await invitingGroup(trx, input.invitation, now);
    if (!(await isNewTo(trx, id, player))) return [];
    const members = await membersOf(trx, id);
    if (members.length >= GROUP_LIMITS.members) throw new ApiError("full");
    const taken = members.map(({ name }) => name);
    const member: MemberRow = {
      id: newId(),
      group_id: id,
      player_id: player,
      name: freeName(input.name, taken, LONGEST_TITLE),
      arrival: group.revision,
      // In a time zone west of the founder's, it may still be the day before.
      first_day: Math.min(Math.max(input.day, group.first_day - 1), latestDay(now)),
      claims: (input.isReturning && namesakeIn(members, input.name)?.id) || null,
    };
    await trx.insertInto("group_members").values(member).execute();
    await trx
      .updateTable("groups")
      .set({ invitation_expires_at: expiryFrom(now) })
      .where("id", "=", id)
      .execute();
    return [...members, member];
  });
  await notifyMembers(events, toNotify, { group: id });
  return { id };
});

export const JOINING = [makeGroup, readInvitation, joinGroup];
