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

export async function absorb(trx: Db, fromPlayer: string, toPlayer: string, news: Teller): Promise<void> {
  const memberships = await lockedMemberships(trx, fromPlayer);
  if (memberships.length === 0) return;
  for (const member of memberships) await moveMember(trx, member, toPlayer);
  const results = await trx
    .selectFrom("daily_results")
    .selectAll()
    .where("player_id", "in", [fromPlayer, toPlayer])
    .orderBy("posted_at")
    .execute();
  for (const player of [fromPlayer, toPlayer]) await dropResults(trx, player);
  await keepResults(
    trx,
    results.map((result) => ({ ...result, player_id: toPlayer })),
  );
  // The results that came along also show in the groups that the other player had.
  for (const { group_id: group } of await membershipsOf(trx, toPlayer))
    await tellMembers(news, await membersOf(trx, group), { group });
}
