import { setFlagsFromString } from "node:v8";

/** Under load V8 would rather grow its heap several times over than collect it. */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
}
