import { account } from "../api/account";
import { store } from "../store/store";
import { SYNC_KEY } from "../store/sync-key";

/** Fetches sync's code only for a player who has it on. Returns the function that stops watching for that. */
export function syncWhenOn(): () => void {
  let isWanted = false;
  function follow(): void {
    const { sync = false, reach } = account.getState();
    if (reach === "up" && !sync) store.journal.storage.remove(SYNC_KEY);
    isWanted ||= sync;
    if (isWanted)
      import("./running").then(
        ({ runningSync }) => runningSync.matchAccount(),
        () => {},
      );
  }
  follow();
  return account.subscribe(follow);
}

/** Resolves once the server has this device's changes. Throws if they cannot be sent now. */
export async function awaitSync(): Promise<void> {
  await (await import("./running")).runningSync.runNow();
}
