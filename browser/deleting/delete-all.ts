// "Delete all my data": the server's data goes first, because deleting it needs what this browser has stored.
import { ApiError } from "@/lib/protocol/api-error";
import { account, refreshAccount } from "../api/account";
import { accountSnapshot } from "../api/account-snapshot";
import { removeShortLinks } from "../pack/short-links";
import { deleteReminder } from "../reminder/push-reminder";
import { deleteEverything } from "../store/history";
import { store } from "../store/store";
import { SYNC_KEY } from "../store/sync-key";

/** `here`: the server is out of reach, and this browser knows of no data on it. */
export type Deletion = "all" | "here" | "failed";

async function forgetDevice(): Promise<void> {
  const membership = await import("../sync/membership").catch(() => Promise.reject(new ApiError("offline")));
  await membership.forgetDevice();
}

/** Throws an `ApiError`, and keeps this browser's data, if the server has some and cannot be told. */
export async function deleteAllData(): Promise<Deletion> {
  if (account.getState().reach === "asking") await refreshAccount();
  const { reach, player, lost } = account.getState();
  const isKnown = Boolean(
    player ?? lost ?? accountSnapshot.read()?.player ?? store.journal.storage.get(SYNC_KEY),
  );
  if (reach !== "static") {
    await deleteReminder();
    await removeShortLinks();
    if (isKnown) await forgetDevice();
  }
  if (!(await deleteEverything())) return "failed";
  return isKnown || reach === "up" || reach === "static" ? "all" : "here";
}
