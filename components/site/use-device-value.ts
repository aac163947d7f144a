import type { DeviceValue } from "@/browser/store/device-value";
import { useStoreValue } from "./use-store-value";

export function useDeviceValue<Value>({ read }: DeviceValue<Value>): Value | undefined {
  return useStoreValue(read, undefined);
}
