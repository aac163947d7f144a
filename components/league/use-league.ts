import { useSyncExternalStore } from "react";
import type { League } from "@/lib/league/alias";
import { ALIAS_PREFIX, readAliases } from "@/lib/league/alias-store";
import { LEAGUE_PREFIX, readLeague } from "@/lib/league/sheet-store";
import { deviceStorage } from "@/browser/store/storage";

const NONE: League = { sheets: [], aliases: [] };
const listeners = new Set<() => void>();
let current: League | undefined;
let pending: ReturnType<typeof setTimeout> | undefined;

export function storedLeague(): League {
  return { sheets: readLeague(deviceStorage), aliases: readAliases(deviceStorage) };
}

/** Shows what is stored now. */
export function refreshLeague(): void {
  current = undefined;
  for (const listener of listeners) listener();
}

/** Another tab's import sends an event for every sheet. */
function onStorage({ key }: StorageEvent): void {
  if (key !== null && !key.startsWith(LEAGUE_PREFIX) && !key.startsWith(ALIAS_PREFIX)) return;
  clearTimeout(pending);
  pending = setTimeout(refreshLeague, 50);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", onStorage);
  return () => listeners.delete(listener);
}

export function useLeague(): League {
  return useSyncExternalStore(
    subscribe,
    () => (current ??= storedLeague()),
    () => NONE,
  );
}
