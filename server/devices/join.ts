// Adds a browser to another player's devices.
import { MOST_DEVICES, type DEVICE_ROUTES } from "@/lib/protocol/devices";
import { ApiError } from "@/lib/protocol/api-error";
import type { Publisher } from "../api/events";
import type { Call, Feature } from "../api/handler";
import { lockPlayers } from "../api/identity";
import { hashOf } from "../api/secrets";
import type { Db } from "../db/schema";
import { adoptMaker } from "./adopt";
import { findLink, hasRecovery, type Link } from "./links";
import { deletePlayer, devicesOf, nameDevice, removeDevice } from "./devices";

type Joining = Call<typeof DEVICE_ROUTES.join>;

/**
 * At the device limit, a recovery link replaces the least recently used device, since its user may have no device
 * left to remove one from.
 */
async function makeRoom(trx: Db, { player_id: player, expires_at }: Link, now: number): Promise<void> {
  const devices = (await devicesOf(trx, player)).sort((a, b) => a.seenAt - b.seenAt);
  if (!devices[0] || devices.length < MOST_DEVICES) return;
  if (expires_at !== null) throw new ApiError("full", `A player may have ${MOST_DEVICES} devices.`);
  await removeDevice(trx, { player, device: devices[0].id }, now);
}

/** If this is its player's only device, the two players are merged. Otherwise the device just leaves its old player. */
async function leave(
  trx: Db,
  { player, device, now }: Joining,
  to: string,
  features: readonly Feature[],
  publisher: Publisher,
): Promise<void> {
  if (!player || !device) return;
  const devices = await devicesOf(trx, player);
  if (!devices.some(({ id }) => id === device)) return;
  if (devices.length > 1) return removeDevice(trx, { player, device }, now);
  for (const feature of features) await feature.mergePlayers?.(trx, player, to, publisher);
  await deletePlayer(trx, player, features, publisher);
}

async function hasMoreThanDevice(trx: Db, player: string, device: string): Promise<boolean> {
  const devices = await devicesOf(trx, player);
  return devices.some(({ id }) => id === device) && (devices.length > 1 || hasRecovery(trx, player));
}

/** `former` lost a device, or all of them if `device` is not set. */
export type Joined = { player: string; former?: string; device?: string };

/** Returns undefined if the caller was one of the player's devices already. */
export async function joinPlayer(
  trx: Db,
  call: Joining,
  features: readonly Feature[],
  publisher: Publisher,
): Promise<Joined | undefined> {
  const { input, now } = call;
  const { player_id: player } = await findLink(trx, input.key, now);
  if (player === call.player) return undefined;
  await lockPlayers(trx, call.player ? [player, call.player] : [player]);
  // Another device may have used it while this one waited for the lock.
  const link = await findLink(trx, input.key, now);
  const isRecovery = link.expires_at === null;
  const attempt = hashOf(input.attempt);
  // A retry: the last attempt created a device whose cookie never arrived, so that device is replaced.
  if (link.attempt_hash === attempt) await trx.deleteFrom("devices").where("id", "=", link.used_by).execute();
  else if (link.used_by && !isRecovery) throw new ApiError("expired");
  const { player: own, device: ownDevice } = call;
  if (
    input.keepsDevices &&
    !isRecovery &&
    own &&
    ownDevice &&
    (await hasMoreThanDevice(trx, own, ownDevice))
  ) {
    await adoptMaker(trx, { player: own, device: ownDevice }, link, features, publisher);
    return { player: own, former: player };
  }
  await makeRoom(trx, link, now);
  await leave(trx, call, player, features, publisher);
  const device = await call.signIn(trx, player);
  await nameDevice(trx, device, input.name, isRecovery ? link.hash : "");
  await trx
    .updateTable("device_links")
    .set({ used_by: device, attempt_hash: attempt })
    .where("hash", "=", link.hash)
    .execute();
  return { player, former: own, device: ownDevice };
}
