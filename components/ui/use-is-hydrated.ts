import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False in the exported HTML, which knows neither the day nor the player, and while React takes that over. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
