// The kinds of entry that leave a device, and the one merge for all of them.
import * as v from "valibot";
import { IMPORTED_TOTALS } from "../history/imported-totals";
import { FORMAT_VERSION } from "../history/format";
import { mergeValues, statusOf, type StoreEntry, type Kind } from "../history/kind";
import { STORED_MILESTONES } from "../history/milestone-kind";
import { greater } from "../history/order";
import { PREFERENCES } from "../history/preferences";
import { GAMES } from "../history/record-merge";
import { ALIASES } from "../league/alias";
import { SHEETS } from "../league/sheet-merge";
import { MY_WORDS } from "../my-words/my-word";
import { PACKS } from "../pack/progress";

/** A kind that is added here is stored, merged, synced, exported and imported. */
const KINDS: readonly Kind[] = [
  GAMES,
  PREFERENCES,
  IMPORTED_TOTALS,
  SHEETS,
  ALIASES,
  PACKS,
  STORED_MILESTONES,
  MY_WORDS,
];

/** Stands for a newer release's kind, which sync passes on. A merge keeps one of the values whole. */
const UNKNOWN: Kind = {
  prefix: "",
  schema: v.object({ version: v.literal(FORMAT_VERSION) }),
  merge: (a, b) => greater(a, b),
};

/** Whether a key means something on one device only. */
export function isDeviceKey(key: string): boolean {
  return /^(aside:|deck:|device:|shelved$)/.test(key);
}

export function isKnownKey(key: string): boolean {
  return kindOf(key) !== UNKNOWN;
}

export function kindOf(key: string): Kind {
  return KINDS.find(({ prefix }) => key.startsWith(prefix)) ?? UNKNOWN;
}

/** Whether an entry is passed between devices. */
export function isPortable([key, value]: StoreEntry): boolean {
  return !isDeviceKey(key) && statusOf(kindOf(key), key, value) !== "damaged";
}

/** Commutative, associative and idempotent, for any key and any JSON. `undefined` stands for no value. */
export function mergeEntry(key: string, a: unknown, b: unknown): unknown {
  return mergeValues(kindOf(key), key, a, b);
}

/** Merges the values that share a key. */
export function mergeEntries(entries: Iterable<StoreEntry>): Map<string, unknown> {
  const merged = new Map<string, unknown>();
  for (const [key, value] of entries) merged.set(key, mergeEntry(key, merged.get(key), value));
  return merged;
}
