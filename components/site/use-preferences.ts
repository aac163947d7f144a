import { store } from "@/browser/store/store";
import { DEFAULT_PREFERENCES, type Preferences } from "@/lib/history/preferences";
import { useStoreValue } from "./use-store-value";

export function usePreferences(): Preferences {
  return useStoreValue(store.preferences, DEFAULT_PREFERENCES);
}
