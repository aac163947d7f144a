import { useStore } from "zustand";
import { store } from "@/browser/store/store";

/** Reads the store again after each change. `exported` is the value in the exported HTML and during hydration. */
export function useStoreValue<Value>(read: () => Value, exported: Value): Value {
  return useStore(store.changes, (count) => (count === 0 ? exported : read()));
}
