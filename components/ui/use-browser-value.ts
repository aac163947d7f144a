import { useSyncExternalStore } from "react";

const subscribeToNothing = (): (() => void) => () => {};

/** A value that only the browser knows. The export and hydration get `exported`, and no change causes a render. */
export function useBrowserValue<Value>(read: () => Value, exported: Value): Value {
  return useSyncExternalStore(subscribeToNothing, read, () => exported);
}
