// The devices of one player.
import type { Devices } from "@/lib/protocol/devices";
import { ApiError } from "@/lib/protocol/api-error";
import type { Publisher } from "../api/events";
import type { Feature } from "../api/handler";
import { lockPlayer } from "../api/identity";
import { noteDeletion } from "../db/deletions";
import type { Db } from "../db/schema";
import { deleteRemindersOf } from "../reminders/removing";
import { lockVaults, saveVaults } from "../sync/vaults";
import { endInvitations } from "./links";

export type Caller = { player: string; device: string };

export async function devicesOf(db: Db, player: string): Promise<Devices["devices"]> {
  const rows = await db
    .selectFrom("devices")
    .leftJoin("synced_devices", "device_id", "id")
    .leftJoin("device_links", "hash", "recovery_hash")
    .select(["id", "name", "seen_at", "hash"])
    .where("devices.player_id", "=", player)
    .where("removed", "=", 0)
    .orderBy("created_at")
    .execute();
  return rows.map(({ id, name, seen_at, hash }) => ({
    id,
    name: name ?? "",
    seenAt: seen_at,
    knowsRecovery: hash !== null,
  }));
}

export type LockedDevices = { trx: Db; hasSync: boolean; others: string[] };

/**
 * Runs `change` under the player's lock, if the caller has not been removed by then. So two devices cannot remove
 * each other.
 */
export function withLockedDevices<Result>(
  { db, player, device }: Caller & { db: Db },
  change: (locked: LockedDevices) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    const { hasSync } = await lockPlayer(trx, player);
    const ids = (await devicesOf(trx, player)).map(({ id }) => id);
    if (!ids.includes(device)) throw new ApiError("removed");
    return change({ trx, hasSync, others: ids.filter((id) => id !== device) });
  });
}

export async function nameDevice(trx: Db, device: string, name: string, recoveryHash = ""): Promise<void> {
  await trx
    .insertInto("synced_devices")
    .values({ device_id: device, name, recovery_hash: recoveryHash })
    .onConflict((conflict) => conflict.column("device_id").doUpdateSet({ name }))
    .execute();
}

export async function removeDevice(trx: Db, { player, device }: Caller, now: number): Promise<void> {
  await trx.updateTable("devices").set({ removed: 1, seen_at: now }).where("id", "=", device).execute();
  await trx.deleteFrom("synced_devices").where("device_id", "=", device).execute();
  await deleteRemindersOf(trx, { device_id: device });
  await noteDeletion(trx, "device", device);
  await endInvitations(trx, { player, device });
  const vaults = [...(await lockVaults(trx, [player])).values()];
  for (const { cursors } of vaults) delete cursors[device];
  await saveVaults(trx, vaults);
}

/** The caller holds the player's lock. */
export async function deletePlayer(
  trx: Db,
  player: string,
  features: readonly Feature[],
  publisher: Publisher,
): Promise<void> {
  for (const feature of features) await feature.forget?.(trx, player, publisher);
  await trx.deleteFrom("players").where("id", "=", player).execute();
  await noteDeletion(trx, "player", player);
}
