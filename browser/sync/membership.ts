// Starting, joining and stopping sync.
import { DEVICE_ROUTES, type DeviceInvitation } from "@/lib/protocol/devices";
import { codeOf } from "@/lib/protocol/api-error";
import { refreshAccountInAllTabs } from "../api/account";
import { call } from "../api/call";
import { accountSnapshot } from "../api/account-snapshot";
import { randomId } from "../api/random-id";
import { deleteReminder } from "../reminder/push-reminder";
import { tabStorage } from "../store/storage";
import { deviceName } from "./device-name";
import { runningSync } from "./running";

const ATTEMPT_KEY = "wordherd:join-attempt";

/** The caller refreshes the account once it is ready to show the invitation. */
export function startSync(): Promise<DeviceInvitation> {
  return call(DEVICE_ROUTES.start, { name: deviceName(navigator.userAgent) });
}

/** Returns false if this browser was a device of that player already. */
export async function joinSync(key: string, keepsDevices?: boolean): Promise<boolean> {
  const attempt = tabStorage.get(ATTEMPT_KEY) ?? randomId();
  tabStorage.set(ATTEMPT_KEY, attempt);
  const { isNew } = await call(DEVICE_ROUTES.join, {
    key,
    attempt,
    keepsDevices,
    name: deviceName(navigator.userAgent),
  });
  tabStorage.remove(ATTEMPT_KEY);
  await refreshAccountInAllTabs();
  return isNew;
}

/** Clears the snapshot, so that no loss notice shows for the player's own action. Resolves once sync has stopped. */
async function depart(route: (typeof DEVICE_ROUTES)["stop" | "forget" | "forgetDevice"]): Promise<void> {
  await call(route, {}).catch((error: unknown) => {
    // The answer to an earlier try was lost. A removed device has deleted nothing, though.
    const isGone =
      codeOf(error) === "unknown" || (codeOf(error) === "removed" && route === DEVICE_ROUTES.stop);
    if (!isGone) throw error;
  });
  accountSnapshot.write({ groups: [], lostGroups: [] });
  await refreshAccountInAllTabs();
  runningSync.matchAccount();
  await runningSync.whenIdle();
}

export const stopSync = (): Promise<void> => depart(DEVICE_ROUTES.stop);

export const forgetDevice = (): Promise<void> => depart(DEVICE_ROUTES.forgetDevice);

export async function deleteFromServer(): Promise<void> {
  await deleteReminder();
  await depart(DEVICE_ROUTES.forget);
}
