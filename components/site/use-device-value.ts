import { useSyncExternalStore } from "react";
import type { DeviceValue } from "@/browser/store/device-value";
import { store } from "@/browser/store/store";

export function useDeviceValue<Value>({ read }: DeviceValue<Value>): Value | undefined {
  return useSyncExternalStore(store.subscribe, read, () => undefined);
}
