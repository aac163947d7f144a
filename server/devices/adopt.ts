// Joins two players the other way round: the caller stays, and the link's maker comes with all their devices.
import { ApiError } from "@/lib/protocol/api-error";
import { MOST_DEVICES } from "@/lib/protocol/devices";
import type { Publisher } from "../api/events";
import type { Feature } from "../api/handler";
import type { Db } from "../db/schema";
import { deletePlayer, devicesOf, type Caller } from "./devices";
import type { Link } from "./links";

/** Both players are locked. The maker's synced copy is deleted, and their devices send their games again. */
export async function adoptMaker(
  trx: Db,
  { player, device }: Caller,
  { player_id: maker, hash }: Link,
  features: readonly Feature[],
  publisher: Publisher,
): Promise<void> {
  if ((await devicesOf(trx, player)).length + (await devicesOf(trx, maker)).length > MOST_DEVICES)
    throw new ApiError("full", `A player may have ${MOST_DEVICES} devices.`);
  for (const feature of features) await feature.mergePlayers?.(trx, maker, player, publisher);
  await trx.updateTable("devices").set({ player_id: player }).where("player_id", "=", maker).execute();
  await trx.updateTable("device_links").set({ used_by: device }).where("hash", "=", hash).execute();
  // The used link moves too, so that a retry finds the caller joined. So does a recovery link.
  await trx
    .updateTable("device_links")
    .set({ player_id: player })
    .where("player_id", "=", maker)
    .where((row) => row("hash", "=", hash).or("expires_at", "is", null))
    .execute();
  await deletePlayer(trx, maker, features, publisher);
}
