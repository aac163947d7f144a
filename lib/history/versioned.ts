// Writing over stored data without losing any: what cannot be read is set aside, what is newer is left alone.
import { hash } from "../puzzle/hash";
import { isNewerVersion, parseJson } from "./format";
import type { SafeStorage } from "./safe-storage";

const ASIDE = "wordherd:aside:";

/** Returns whether the value was saved. If not, it lasts as long as the page. */
export function writeVersioned(
  storage: SafeStorage,
  key: string,
  value: { version: number },
  isReadable: (json: unknown) => boolean,
): boolean {
  const old = storage.stored(key);
  const json = parseJson(old);
  const mayReplace =
    old === undefined ||
    isReadable(json) ||
    (!isNewerVersion(json) && storage.set(`${ASIDE}${key}:${hash(old)}`, old));
  if (mayReplace) return storage.set(key, JSON.stringify(value));
  storage.hold(key, JSON.stringify(value));
  return false;
}
