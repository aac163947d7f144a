import { useSyncExternalStore } from "react";
import {
  DEFAULT_PREFERENCES,
  PREFERENCES_KEY,
  readPreferences,
  writePreferences,
  type Preferences,
} from "@/lib/history/preferences";
import { applyLook } from "@/browser/site/look";
import { deviceStorage } from "@/browser/store/storage";

const listeners = new Set<() => void>();
let current: Preferences | undefined;

export function preferences(): Preferences {
  return (current ??= readPreferences(deviceStorage));
}

function refresh(): void {
  current = undefined;
  applyLook(preferences());
  for (const listener of listeners) listener();
}

function onStorage({ key }: StorageEvent): void {
  if (key === null || key === PREFERENCES_KEY) refresh();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", onStorage);
  return () => listeners.delete(listener);
}

export function changePreferences(change: Partial<Preferences>): void {
  writePreferences(deviceStorage, change);
  refresh();
}

export function usePreferences(): Preferences {
  return useSyncExternalStore(subscribe, preferences, () => DEFAULT_PREFERENCES);
}
