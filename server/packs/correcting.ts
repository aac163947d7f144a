// Replaces a group's pack with a later version, and moves its members' results to where their words now stand.
import { correctedAt, movedMarks, placesIn } from "@/lib/pack/correction";
import { originalOf, type Pack } from "@/lib/pack/pack";
import { ApiError } from "@/lib/protocol/api-error";
import type { Db } from "../db/schema";
import { mapYielding } from "../yielding";

export function requireCorrection(earlier: Pack, next: Pack): void {
  if (originalOf(earlier) !== originalOf(next) || correctedAt(next) <= correctedAt(earlier))
    throw new ApiError("conflict", "That is not a later version of the pack.");
}

type Version = { id: string; pack: Pack };

/** The group has a row for both versions, and is locked. Afterwards it has only the later one. */
export async function replaceVersion(trx: Db, group: string, earlier: Version, next: Version): Promise<void> {
  const places = placesIn(next.pack, earlier.pack);
  const results = await trx
    .selectFrom("pack_results")
    .selectAll()
    .where("group_id", "=", group)
    .where("pack_id", "=", earlier.id)
    .execute();
  const moved = await mapYielding(results, (row) => ({
    ...row,
    pack_id: next.id,
    marks: movedMarks(row.marks, places),
  }));
  if (moved.length > 0) await trx.insertInto("pack_results").values(moved).execute();
  await trx.deleteFrom("group_packs").where("group_id", "=", group).where("id", "=", earlier.id).execute();
}
