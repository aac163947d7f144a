// Two players turn out to be one: a browser with groups of its own has joined another's devices.
import { joinedMarks } from "@/lib/groups/pack-marks";
import type { Teller } from "../api/events";
import type { Db } from "../db/schema";
import { asMember, membersOf, membershipsOf, ownerOf, type MemberRow } from "./access";
import { dropResults, lockedMemberships } from "./departures";
import { tellMembers } from "./news";
import { keepResults } from "./results";

async function movePackResults(trx: Db, from: string, to: string): Promise<void> {
  const rows = await trx
    .selectFrom("pack_results")
    .selectAll()
    .where("member_id", "in", [from, to])
    .execute();
  for (const row of rows.filter(({ member_id }) => member_id === from)) {
    const own = rows.find(({ member_id, pack_id }) => member_id === to && pack_id === row.pack_id);
    const marks = joinedMarks(own?.marks ?? "", row.marks);
    await trx
      .insertInto("pack_results")
      .values({ ...row, member_id: to, marks })
      .onConflict((conflict) => conflict.columns(["group_id", "pack_id", "member_id"]).doUpdateSet({ marks }))
      .execute();
  }
}

/** Where both are members, the name of the player who stays is kept, with what either had. */
async function moveMember(trx: Db, { id, group_id, player_id }: MemberRow, toPlayer: string): Promise<void> {
  const membership = await asMember(trx, group_id, player_id);
  const { members, self } = membership;
  const twin = members.find((member) => member.player_id === toPlayer);
  if (!twin) {
    await trx.updateTable("group_members").set({ player_id: toPlayer }).where("id", "=", id).execute();
    return;
  }
  await movePackResults(trx, id, twin.id);
  await trx.deleteFrom("group_members").where("id", "=", id).execute();
  await trx
    .updateTable("group_members")
    .set({
      first_day: Math.min(twin.first_day, self.first_day),
      arrival: Math.min(twin.arrival, self.arrival),
    })
    .where("id", "=", twin.id)
    .execute();
  if (ownerOf(membership) === self)
    await trx.updateTable("groups").set({ owner_id: twin.id }).where("id", "=", group_id).execute();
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
  news: Teller,
): Promise<void> {
  const memberships = await lockedMemberships(trx, fromPlayer);
  if (memberships.length === 0) return;
  for (const member of memberships) await moveMember(trx, member, toPlayer);
  await moveResults(trx, fromPlayer, toPlayer);
  // The results that came along also show in the groups that the other player had.
  for (const { group_id: group } of await membershipsOf(trx, toPlayer))
    await tellMembers(news, await membersOf(trx, group), { group });
}
