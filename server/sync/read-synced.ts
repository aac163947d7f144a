// Reads some of a player's synced entries, for other features.
import { isOfKind, type Kind } from "@/lib/history/kind";
import type { Db } from "../db/schema";
import { mapYielding } from "../yielding";
import { entryId, entryOf } from "./vaults";

/** No real game is larger, and a request names many. */
export const GAME_BYTES = 10_000;

export async function readSynced<Value>(
  db: Db,
  player: string,
  kind: Kind<Value>,
  ids: readonly string[],
  mostBytes: number,
): Promise<Value[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom("entries")
    .select("json")
    .where(
      "id",
      "in",
      ids.map((id) => entryId(player, kind.prefix + id)),
    )
    .where("bytes", "<=", mostBytes)
    .execute();
  return (
    await mapYielding(rows, ({ json }) => {
      const [key, value] = entryOf(json);
      return isOfKind(kind, key, value) ? [value] : [];
    })
  ).flat();
}
