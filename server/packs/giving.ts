// A group's packs: its owner gives and removes them, and its members read them.
import { cleanName } from "@/lib/league/name";
import { idOf } from "@/lib/pack/pack";
import { ApiError } from "@/lib/protocol/api-error";
import { PACK_ROUTES, PACK_TOPIC, SERVED_PACK_LIMITS } from "@/lib/protocol/packs";
import { handle, type Call } from "../api/handler";
import { noteDeletion } from "../db/deletions";
import type { Db } from "../db/schema";
import { asMember, asOwner, changeGroup } from "../groups/access";
import { givenCode, decodePack } from "./decode";
import { requireFittingWords } from "./words";

async function changeAsOwner(
  call: Pick<Call, "db" | "events"> & { input: { id: string }; player: string },
  change: (trx: Db) => Promise<unknown>,
): Promise<object> {
  const members = await changeGroup(call, asOwner, change);
  await call.events.publish(
    members.map((member) => member.player_id),
    { topic: PACK_TOPIC },
  );
  return {};
}

const givePack = handle(PACK_ROUTES.givePack, async (call) => {
  const {
    input: { id: group_id, code },
    now,
  } = call;
  await asOwner(call.db, group_id, call.player);
  const pack = await decodePack(code);
  await requireFittingWords(pack);
  const id = idOf(pack);
  return changeAsOwner(call, async (trx) => {
    const given = await trx.selectFrom("group_packs").select("id").where("group_id", "=", group_id).execute();
    if (given.some((other) => other.id === id)) return;
    if (given.length >= SERVED_PACK_LIMITS.packsOfGroup) throw new ApiError("full");
    const row = { group_id, id, code, title: cleanName(pack.title), size: pack.words.length, given_at: now };
    await trx.insertInto("group_packs").values(row).execute();
  });
});

/** Returns whether the group had it. Its results go with it. */
export async function deletePack(trx: Db, group: string, pack: string): Promise<boolean> {
  const deletion = trx.deleteFrom("group_packs").where("group_id", "=", group).where("id", "=", pack);
  const wasThere = (await deletion.executeTakeFirst()).numDeletedRows > 0;
  if (wasThere) await noteDeletion(trx, "pack", `${group}.${pack}`);
  return wasThere;
}

const withdrawPack = handle(PACK_ROUTES.withdrawPack, (call) =>
  changeAsOwner(call, (trx) => deletePack(trx, call.input.id, call.input.pack)),
);

const readGiven = handle(PACK_ROUTES.readGiven, async ({ input, player, db }) => {
  await asMember(db, input.id, player);
  return { code: await givenCode(db, input.id, input.pack) };
});

const listGiven = handle(PACK_ROUTES.listGiven, async ({ player, db }) => {
  const rows = await db
    .selectFrom("group_members as member")
    .innerJoin("groups", "groups.id", "member.group_id")
    .innerJoin("group_packs as pack", "pack.group_id", "member.group_id")
    .leftJoin("pack_results as result", (join) =>
      join.onRef("result.member_id", "=", "member.id").onRef("result.pack_id", "=", "pack.id"),
    )
    .select([
      "groups.id as group",
      "groups.title as groupTitle",
      "pack.id",
      "pack.title",
      "pack.size",
      "result.marks",
    ])
    .where("member.player_id", "=", player)
    .orderBy("pack.given_at", "desc")
    .execute();
  return { packs: rows.map((row) => ({ ...row, marks: row.marks ?? "" })) };
});

export const GIVING = [givePack, withdrawPack, readGiven, listGiven];
