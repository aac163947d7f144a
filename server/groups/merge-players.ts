// Merges two players' groups and results, when a browser with groups of its own joins another player's devices.
import { joinedMarks } from "@/lib/groups/pack-marks";
import { isSameName } from "@/lib/text/free-name";
import type { Publisher } from "../api/events";
import type { Db } from "../db/schema";
import { asMember, membersOf, membershipsOf, ownerOf, type MemberRow, type Membership } from "./access";
import { dropResults, lockedMemberships } from "./departures";
import { notifyMembers } from "./notify";
import { readMarks, saveMarks } from "./pack-results";
import { moveReactions } from "./reactions";
import { keepResults } from "./results";

async function movePackResults(trx: Db, from: string, to: string): Promise<void> {
  const rows = await trx.selectFrom("pack_results").selectAll().where("member_id", "=", from).execute();
  for (const { group_id, pack_id, marks } of rows) {
    const name = { group_id, pack_id, member_id: to };
    await saveMarks(trx, name, joinedMarks((await readMarks(trx, name)) ?? "", marks));
  }
}

/**
 * Makes two members of a group one, with the row of `to`. It takes the name of `from` if `to` has claimed to be that
 * member, or is named after them with a number.
 */
export async function mergeMembers(
  trx: Db,
  membership: Membership,
  from: MemberRow,
  to: MemberRow,
): Promise<void> {
  const isNamesake = to.claims === from.id || isSameName(to.name.replace(/ \d+$/, ""), from.name);
  await movePackResults(trx, from.id, to.id);
  await moveReactions(trx, from.id, to.id);
  await trx.deleteFrom("group_members").where("id", "=", from.id).execute();
  await trx
    .updateTable("group_members")
    .set({
      name: isNamesake ? from.name : to.name,
      first_day: Math.min(to.first_day, from.first_day),
      arrival: Math.min(to.arrival, from.arrival),
      claims: null,
    })
    .where("id", "=", to.id)
    .execute();
  if (ownerOf(membership) === from)
    await trx.updateTable("groups").set({ owner_id: to.id }).where("id", "=", to.group_id).execute();
}

async function moveMember(trx: Db, { id, group_id, player_id }: MemberRow, toPlayer: string): Promise<void> {
  const membership = await asMember(trx, group_id, player_id);
  const existing = membership.members.find((member) => member.player_id === toPlayer);
  if (existing) await mergeMembers(trx, membership, membership.self, existing);
  else await trx.updateTable("group_members").set({ player_id: toPlayer }).where("id", "=", id).execute();
}

/** A game and language at a time, since a player may have years of results. */
async function moveResults(trx: Db, from: string, to: string): Promise<void> {
  const sheets = trx.selectFrom("daily_sheets").select(["locale", "game"]).where("player_id", "=", from);
  for (const name of await sheets.execute()) {
    const results = await trx
      .deleteFrom("daily_results")
      .where("player_id", "in", [from, to])
      .where((row) => row.and(name))
      .returningAll()
      .execute();
    results.sort((a, b) => a.posted_at - b.posted_at);
    await keepResults(
      trx,
      results.map((result) => ({ ...result, player_id: to })),
    );
  }
  await dropResults(trx, from);
}

export async function mergePlayers(
  trx: Db,
  fromPlayer: string,
  toPlayer: string,
  publisher: Publisher,
): Promise<void> {
  const memberships = await lockedMemberships(trx, fromPlayer);
  if (memberships.length === 0) return;
  for (const member of memberships) await moveMember(trx, member, toPlayer);
  await moveResults(trx, fromPlayer, toPlayer);
  // The moved results also show in the groups that the remaining player was already in.
  for (const { group_id: group } of await membershipsOf(trx, toPlayer))
    await notifyMembers(publisher, await membersOf(trx, group), { group });
}
