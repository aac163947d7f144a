// A record of what was deleted on purpose, which a restore then leaves out.
import { createHash } from "node:crypto";
import type { Db } from "./schema";

export type DeletedKind =
  "player" | "device" | "vault" | "recovery" | "member" | "pack" | "link" | "reminder";

export function deletionHash(kind: DeletedKind, id: string): string {
  return createHash("sha256").update(`${kind} ${id}`).digest("base64url").slice(0, 22);
}

export async function noteDeletion(trx: Db, kind: DeletedKind, id: string): Promise<void> {
  await trx
    .insertInto("deletions")
    .values({ hash: deletionHash(kind, id) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
