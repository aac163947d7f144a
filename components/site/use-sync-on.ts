import { store } from "@/browser/store/store";
import { SYNC_KEY } from "@/browser/store/sync-key";
import { useAccount } from "./use-account";
import { useStoreValue } from "./use-store-value";

const isMarked = (): boolean => store.journal.storage.get(SYNC_KEY) !== undefined;

/** Whether sync is on. Until the server answers, whether it was on last time. */
export function useSyncOn(): boolean {
  const { reach, sync = false } = useAccount();
  const wasOn = useStoreValue(isMarked, false);
  return sync || (wasOn && reach !== "up" && reach !== "static");
}
