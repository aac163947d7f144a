// A friend without their first browser joins again, and claims to be the earlier member. A claim gives nothing until
// the owner accepts it, and then only what this group could already see: never a device, a history or another group.
import { ApiError } from "@/lib/protocol/api-error";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { handle } from "../api/handler";
import { lockPlayers } from "../api/identity";
import type { Db } from "../db/schema";
import { asMember, asOwner, isConcerned, lockGroup, memberIn, type MemberRow } from "./access";
import { dropMember } from "./departures";
import { mergeMembers } from "./merge-players";
import { changeAndNotify, notifyMembers, notifyOfResults } from "./notify";
import { keepResults } from "./results";

function setClaim(trx: Db, { id }: MemberRow, claims: string | null): Promise<unknown> {
  return trx.updateTable("group_members").set({ claims }).where("id", "=", id).execute();
}

/** Where both have a result for a puzzle, the claimant's stays. */
async function copyResults(trx: Db, from: MemberRow, to: MemberRow): Promise<void> {
  const sheets = trx
    .selectFrom("daily_sheets")
    .select(["locale", "game"])
    .where("player_id", "=", from.player_id);
  for (const name of await sheets.execute()) {
    const results = await trx
      .selectFrom("daily_results")
      .selectAll()
      .where((row) => row.and({ ...name, player_id: from.player_id, hinted: 0 }))
      .where("number", ">=", from.first_day)
      .execute();
    await keepResults(
      trx,
      results.map((result) => ({ ...result, player_id: to.player_id })),
    );
  }
}

const claimMember = handle(GROUP_ROUTES.claimMember, (asked) =>
  changeAndNotify(asked, asMember, (trx, membership) => {
    const claimed = memberIn(membership, asked.input.member);
    if (claimed === membership.self) throw new ApiError("invalid");
    return setClaim(trx, membership.self, claimed.id);
  }),
);

const dismissClaim = handle(GROUP_ROUTES.dismissClaim, (asked) =>
  changeAndNotify(asked, asMember, (trx, membership) => {
    const claimant = memberIn(membership, asked.input.member);
    if (claimant.claims && !isConcerned(membership, claimant)) throw new ApiError("forbidden");
    return setClaim(trx, claimant, null);
  }),
);

const acceptClaim = handle(GROUP_ROUTES.acceptClaim, async ({ input, player, db, events }) => {
  const before = await asOwner(db, input.id, player);
  const players = [input.member, input.claims].map((id) => memberIn(before, id).player_id);
  const claimant = await db.transaction().execute(async (trx) => {
    await lockPlayers(trx, players);
    await lockGroup(trx, input.id);
    const membership = await asOwner(trx, input.id, player);
    const [to, from] = [memberIn(membership, input.member), memberIn(membership, input.claims)];
    // An owner who can answer has their first browser, and so uses the link for another.
    if (to.claims !== from.id || from === membership.self) throw new ApiError("conflict");
    await copyResults(trx, from, to);
    await mergeMembers(trx, membership, from, to);
    await dropMember(trx, from);
    return to.player_id;
  });
  await notifyMembers(events, before.members, { group: input.id });
  await notifyOfResults(db, events, claimant);
  return {};
});

export const CLAIMS = [claimMember, dismissClaim, acceptClaim];
