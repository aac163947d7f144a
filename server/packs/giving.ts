// A group's packs: its owner gives and removes them, and its members read them.
import type { Selectable } from "kysely";
import { cleanName } from "@/lib/league/name";
import { idOf, originalOf } from "@/lib/pack/pack";
import { ApiError } from "@/lib/protocol/api-error";
import { PACK_ROUTES, SERVED_PACK_LIMITS } from "@/lib/protocol/packs";
import { handle, type Call } from "../api/handler";
import { noteDeletion } from "../db/deletions";
import type { Db, Tables } from "../db/schema";
import { asMember, asOwner, changeGroup } from "../groups/access";
import { notifyOfPacks } from "../groups/notify";
import { replaceVersion, requireCorrection } from "./correcting";
import { decodePack } from "./decode";
import { requireFittingWords } from "./words";

async function changeAsOwner(
  call: Pick<Call, "db" | "events"> & { input: { id: string }; player: string },
  change: (trx: Db) => Promise<unknown>,
): Promise<object> {
  await notifyOfPacks(call.events, await changeGroup(call, asOwner, change));
  return {};
}

/** The group's version of a pack, by its own id or that of the first version. */
function findVersion(
  db: Db,
  group: string,
  pack: string,
): Promise<Selectable<Tables["group_packs"]> | undefined> {
  return db
    .selectFrom("group_packs")
    .selectAll()
    .where("group_id", "=", group)
    .where((row) => row("id", "=", pack).or("original", "=", pack))
    .executeTakeFirst();
}

async function requireRoom(db: Db, group: string): Promise<void> {
  const given = await db.selectFrom("group_packs").select("id").where("group_id", "=", group).execute();
  if (given.length >= SERVED_PACK_LIMITS.packsOfGroup) throw new ApiError("full");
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
    const earlier = await findVersion(trx, group_id, originalOf(pack));
    if (earlier?.id === id) return;
    const replaced = earlier && { id: earlier.id, pack: await decodePack(earlier.code) };
    if (replaced) requireCorrection(replaced.pack, pack);
    else await requireRoom(trx, group_id);
    const about = {
      title: cleanName(pack.title),
      size: pack.words.length,
      original: pack.correction?.of ?? null,
    };
    await trx
      .insertInto("group_packs")
      .values({ group_id, id, code, ...about, given_at: earlier?.given_at ?? now })
      .execute();
    if (replaced) await replaceVersion(trx, group_id, replaced, { id, pack });
  });
});

/** Returns whether the group had it. Its results go with it. */
export async function deletePack(trx: Db, group: string, pack: string): Promise<boolean> {
  const row = await findVersion(trx, group, pack);
  if (!row) return false;
  await trx.deleteFrom("group_packs").where("group_id", "=", group).where("id", "=", row.id).execute();
  // A backup may have any of its versions.
  await noteDeletion(trx, "pack", `${group}.${row.original ?? row.id}`);
  return true;
}

const withdrawPack = handle(PACK_ROUTES.withdrawPack, (call) =>
  changeAsOwner(call, (trx) => deletePack(trx, call.input.id, call.input.pack)),
);

const readGiven = handle(PACK_ROUTES.readGiven, async ({ input, player, db }) => {
  await asMember(db, input.id, player);
  const row = await findVersion(db, input.id, input.pack);
  if (!row) throw new ApiError("missing");
  return { code: row.code };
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
      "pack.original",
      "pack.title",
      "pack.size",
      "result.marks",
    ])
    .where("member.player_id", "=", player)
    .orderBy("pack.given_at", "desc")
    .execute();
  return {
    packs: rows.map((row) => ({ ...row, original: row.original ?? undefined, marks: row.marks ?? "" })),
  };
});

export const GIVING = [givePack, withdrawPack, readGiven, listGiven];
