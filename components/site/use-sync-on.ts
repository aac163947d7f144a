import { useSyncExternalStore } from "react";
import { store } from "@/browser/store/store";
import { SYNC_KEY } from "@/browser/store/sync-key";
import { useAccount } from "./use-account";

const isMarked = (): boolean => store.journal.storage.get(SYNC_KEY) !== undefined;

/** Also while the server has not answered. */
export function useSyncOn(): boolean {
  const { reach, sync = false } = useAccount();
  const wasOn = useSyncExternalStore(store.subscribe, isMarked, () => false);
  return sync || (wasOn && reach !== "up" && reach !== "static");
}
