import { setFlagsFromString } from "node:v8";

/**
 * Under load V8 grows its heap several times over before it collects, which would exceed a small container's
 * memory.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
}
