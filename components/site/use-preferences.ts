import { useSyncExternalStore } from "react";
import { store } from "@/browser/store/store";
import { DEFAULT_PREFERENCES, type Preferences } from "@/lib/history/preferences";

export function usePreferences(): Preferences {
  return useSyncExternalStore(store.subscribe, store.preferences, () => DEFAULT_PREFERENCES);
}
