// The interface's language, as this browser remembers it.
import { STORAGE_PREFIX } from "@/lib/history/format";
import { SafeStorage } from "@/lib/history/safe-storage";
import { rewriteAddress } from "../site/address";
import { shared } from "../site/shared";

/** Holds a code, or "" for the puzzle's language. While it is missing, no language has been offered. */
export const INTERFACE_KEY = `${STORAGE_PREFIX}device:interface`;

const storage = shared("interface-storage", () => new SafeStorage(() => localStorage));

export const readSetting = (): string => storage.get(INTERFACE_KEY) ?? "";
export const writeSetting = (code: string): void => void storage.set(INTERFACE_KEY, code);

/** Takes `ui` out of the address, so that a link copied from there does not set a friend's language. */
export function removeFromAddress(): void {
  const { pathname, search, hash } = location;
  const parts = search.slice(1).split("&");
  const others = parts.filter((part) => !part.startsWith("ui="));
  if (others.length < parts.length)
    rewriteAddress(pathname + (others.length > 0 ? `?${others.join("&")}` : "") + hash);
}
