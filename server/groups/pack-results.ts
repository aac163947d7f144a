// A member's marks in one of a group's packs. The caller holds the group's lock.
import type { Db, Tables } from "../db/schema";

type ResultName = Omit<Tables["pack_results"], "marks">;

export async function readMarks(trx: Db, name: ResultName): Promise<string | undefined> {
  const row = await trx
    .selectFrom("pack_results")
    .select("marks")
    .where((row) => row.and(name))
    .executeTakeFirst();
  return row?.marks;
}

export async function saveMarks(trx: Db, name: ResultName, marks: string): Promise<void> {
  await trx
    .insertInto("pack_results")
    .values({ ...name, marks })
    .onConflict((conflict) => conflict.columns(["group_id", "pack_id", "member_id"]).doUpdateSet({ marks }))
    .execute();
}
