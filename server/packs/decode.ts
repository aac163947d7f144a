import { parsePackCode } from "@/lib/pack/code";
import type { Pack } from "@/lib/pack/pack";
import { ApiError } from "@/lib/protocol/api-error";
import type { Db } from "../db/schema";

export async function decodePack(code: string): Promise<Pack> {
  const read = await parsePackCode(code);
  if ("problem" in read) throw new ApiError("invalid", "That is not a pack's code.");
  return read.pack;
}

export async function givenCode(db: Db, groupId: string, packId: string): Promise<string> {
  const row = await db
    .selectFrom("group_packs")
    .select("code")
    .where("group_id", "=", groupId)
    .where("id", "=", packId)
    .executeTakeFirst();
  if (!row) throw new ApiError("missing");
  return row.code;
}
