import { store } from "@/browser/store/store";
import { SYNC_KEY } from "@/browser/store/sync-mark";
import { useAccount } from "./use-account";

/** Also while the server cannot be asked. */
export function useSyncOn(): boolean {
  const { reach, sync = false } = useAccount();
  const isUnanswered = reach === "offline" || reach === "unavailable";
  return sync || (isUnanswered && store.journal.storage.get(SYNC_KEY) !== undefined);
}
