import { useSyncExternalStore } from "react";
import type { Sheet } from "@/lib/league/sheet";
import { LEAGUE_PREFIX, readLeague } from "@/lib/league/sheet-store";
import { deviceStorage } from "../_site/storage";

const NONE: Sheet[] = [];
const listeners = new Set<() => void>();
let current: Sheet[] | undefined;
let pending: ReturnType<typeof setTimeout> | undefined;

/** Shows what is stored now. */
export function refreshLeague(): void {
  current = undefined;
  for (const listener of listeners) listener();
}

/** Another tab's import sends an event for every sheet. */
function onStorage({ key }: StorageEvent): void {
  if (key !== null && !key.startsWith(LEAGUE_PREFIX)) return;
  clearTimeout(pending);
  pending = setTimeout(refreshLeague, 50);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", onStorage);
  return () => listeners.delete(listener);
}

export function useLeague(): Sheet[] {
  return useSyncExternalStore(
    subscribe,
    () => (current ??= readLeague(deviceStorage)),
    () => NONE,
  );
}
