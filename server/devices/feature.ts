import { readCode } from "@/lib/protocol/device-code";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { ApiError } from "@/lib/protocol/api-error";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { handle, type Feature, type Handler } from "../api/handler";
import type { Db } from "../db/schema";
import { closeVault, openVault } from "../sync/vaults";
import { joinPlayer, type Joined } from "./join";
import { addInvitation, endRecovery, hasRecovery, renewRecovery } from "./links";
import {
  deletePlayer,
  devicesOf,
  nameDevice,
  removeDevice,
  withLockedDevices,
  type LockedDevices,
} from "./devices";

/** How long a removed device's row is kept. */
const REMOVED_MS = 90 * DAY_MS;
const CHANGED = { topic: "devices" };

function syncing({ trx, hasSync }: LockedDevices): Db {
  if (!hasSync) throw new ApiError("forbidden", "Sync is off.");
  return trx;
}

const start = handle(DEVICE_ROUTES.start, (call) =>
  withLockedDevices(call, async ({ trx }) => {
    await openVault(trx, call.player);
    await nameDevice(trx, call.device, call.input.name);
    return addInvitation(trx, call, call.now);
  }),
);

const invite = handle(DEVICE_ROUTES.invite, (call) =>
  withLockedDevices(call, (locked) => addInvitation(syncing(locked), call, call.now)),
);

const recovery = handle(DEVICE_ROUTES.recovery, async (call) => {
  const secret = await withLockedDevices(call, (locked) => renewRecovery(syncing(locked), call));
  await call.events.publish([call.player], CHANGED);
  return { secret };
});

const list = handle(DEVICE_ROUTES.list, async ({ db, player }) => ({
  devices: await devicesOf(db, player),
  hasRecovery: await hasRecovery(db, player),
}));

const rename = handle(DEVICE_ROUTES.rename, async (call) => {
  const { id, name } = call.input;
  await withLockedDevices(call, async (locked) => {
    if (![call.device, ...locked.others].includes(id))
      throw new ApiError("missing", "You have no such device.");
    await nameDevice(syncing(locked), id, name);
  });
  await call.events.publish([call.player], CHANGED);
  return {};
});

const remove = handle(DEVICE_ROUTES.remove, async (call) => {
  const { input, player, events, now } = call;
  await withLockedDevices(call, async ({ trx, others }) => {
    if (!others.includes(input.id)) throw new ApiError("missing", "You have no such other device.");
    await endRecovery(trx, input.id);
    await removeDevice(trx, { player, device: input.id }, now);
  });
  await events.disconnect(player, input.id);
  await events.publish([player], CHANGED);
  return {};
});

/** Whether somebody could still reach the player without the caller's device. */
async function hasOtherAccess({ trx, others }: LockedDevices, player: string): Promise<boolean> {
  return others.length > 0 || hasRecovery(trx, player);
}

const stop = handle(DEVICE_ROUTES.stop, async (call) => {
  const { player, device, events, now } = call;
  await withLockedDevices(call, async (locked) => {
    const { trx } = locked;
    if (await hasOtherAccess(locked, player)) {
      call.signOut();
      return removeDevice(trx, call, now);
    }
    await closeVault(trx, player);
  });
  await events.disconnect(player, device);
  await events.publish([player], CHANGED);
  return {};
});

function joinHandler(features: () => readonly Feature[]): Handler {
  return handle(DEVICE_ROUTES.join, async (call) => {
    const { db, events } = call;
    const attempt = (): Promise<Joined | undefined> =>
      events.after((publisher) =>
        db.transaction().execute((trx) => joinPlayer(trx, call, features(), publisher)),
      );
    // A link's secret is too long to guess, so it works whatever others have tried.
    const joined = await (readCode(call.input.key) ? call.limitGuesses(attempt) : attempt());
    if (!joined) return { isNew: false };
    const { player, former, device } = joined;
    if (former) await events.disconnect(former, device);
    await events.publish(former ? [player, former] : [player], CHANGED);
    if (former) await events.publish([player], { topic: "sync" });
    return { isNew: true };
  });
}

function forgetHandler(features: () => readonly Feature[]): Handler {
  return handle(DEVICE_ROUTES.forget, async (call) => {
    await call.events.after((publisher) =>
      withLockedDevices(call, ({ trx }) => deletePlayer(trx, call.player, features(), publisher)),
    );
    call.signOut();
    await call.events.disconnect(call.player);
    return {};
  });
}

/** Open to anybody, so that it also clears the cookie of a device that is removed or unknown. */
function forgetDeviceHandler(features: () => readonly Feature[]): Handler {
  return handle(DEVICE_ROUTES.forgetDevice, async ({ db, events, player, device, now, signOut }) => {
    signOut();
    if (!player || !device) return {};
    await events.after((publisher) =>
      withLockedDevices({ db, player, device }, async (locked) =>
        (await hasOtherAccess(locked, player))
          ? removeDevice(locked.trx, { player, device }, now)
          : deletePlayer(locked.trx, player, features(), publisher),
      ),
    );
    await events.disconnect(player, device);
    await events.publish([player], CHANGED);
    return {};
  });
}

async function sweep(db: Db, now: number): Promise<void> {
  await db.deleteFrom("device_links").where("expires_at", "<=", now).execute();
  await db
    .deleteFrom("devices")
    .where("removed", "=", 1)
    .where("seen_at", "<", now - REMOVED_MS)
    .execute();
}

/** Takes all features, because joining and deleting call their hooks. */
export function devices(features: () => readonly Feature[]): Feature {
  return {
    handlers: [
      start,
      invite,
      recovery,
      list,
      rename,
      remove,
      stop,
      joinHandler(features),
      forgetHandler(features),
      forgetDeviceHandler(features),
    ],
    sweep,
  };
}
