import { useCallback, useSyncExternalStore } from "react";
import type { RaceConnection } from "@/browser/race/connection";

const TICK_MS = 100;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** The whole seconds until a time of the server's, and 0 from then on. */
export function useSecondsUntil(connection: RaceConnection, time: number): number {
  return useSyncExternalStore(
    subscribe,
    useCallback(() => Math.max(0, Math.ceil((time - connection.now()) / 1000)), [connection, time]),
  );
}
