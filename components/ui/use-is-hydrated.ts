import { useBrowserValue } from "./use-browser-value";

/** False in the exported HTML, which knows neither the day nor the player, and while React takes that over. */
export function useIsHydrated(): boolean {
  return useBrowserValue(() => true, false);
}
