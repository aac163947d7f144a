// Everything that is stored is an entry: a key that starts with its kind's prefix, and a JSON value. Merging two
// values of one key is commutative, associative and idempotent, so devices may exchange them in any order.
import * as v from "valibot";
import { GAME_IDS } from "../games/game";
import { isNewerVersion } from "./format";
import { greater, isObject } from "./order";

export type StoreEntry = readonly [key: string, value: unknown];

export type Kind<Value = unknown> = {
  prefix: string;
  /** The highest version that this release knows, if that is not 1. */
  latestVersion?: number;
  /** Accepts every version that this release reads, and fields that it does not name. */
  schema: v.GenericSchema<Value>;
  /** The rest of the key, for a kind whose key follows from the value. */
  idOf?(value: Value): string;
  merge(a: Value, b: Value): Value;
};

/** In a merge of values with equal `removals`, the later status in this list wins. */
const STATUSES = ["damaged", "removed", "readable", "newer"] as const;
export type ValueStatus = (typeof STATUSES)[number];

const TOMBSTONE = { version: 2, removed: true };

export function keyOf<Value>(kind: Kind<Value>, value: Value): string {
  return kind.prefix + (kind.idOf?.(value) ?? "");
}

export function isOfKind<Value>(kind: Kind<Value>, key: string, json: unknown): json is Value {
  return !isTombstone(json) && v.is(kind.schema, json) && (!kind.idOf || keyOf(kind, json) === key);
}

/** How often the entry had been removed when this value was written. */
function removalsOf(json: unknown): number {
  const count = isObject(json) ? json.removals : 0;
  return typeof count === "number" && Number.isSafeInteger(count) && count > 0 ? count : 0;
}

export function isTombstone(json: unknown): boolean {
  return isObject(json) && json.removed === true && removalsOf(json) > 0;
}

/** The deletion marker that beats this value, and every copy of it on another device. */
export function tombstoneFor(json: unknown): object {
  return { ...TOMBSTONE, removals: removalsOf(json) + 1 };
}

/** Makes a value that the player adds beat a stored deletion marker. */
export function superseding<Value>(stored: unknown, value: Value): Value {
  const removals = removalsOf(stored);
  return removals > removalsOf(value) ? { ...value, removals } : value;
}

/** For a value that cannot be read: whether it has a later version, or a game, than this release knows. */
export function isFromNewerRelease(kind: Kind, json: unknown): boolean {
  const game = isObject(json) && typeof json.version === "number" ? json.game : undefined;
  return (
    isNewerVersion(json, kind.latestVersion) ||
    (typeof game === "string" && !GAME_IDS.some((known) => known === game))
  );
}

export function statusOf(kind: Kind, key: string, json: unknown): ValueStatus {
  if (isTombstone(json)) return "removed";
  if (isOfKind(kind, key, json)) return "readable";
  return isFromNewerRelease(kind, json) ? "newer" : "damaged";
}

/** Whether `loser` was dropped unmerged, because it is damaged or the winner is from a newer release. */
export function isDisplaced(kind: Kind, key: string, loser: unknown, merged: unknown): boolean {
  const status = statusOf(kind, key, loser);
  return status === "damaged" || (status === "readable" && statusOf(kind, key, merged) === "newer");
}

function versionOf(json: unknown): number {
  return isObject(json) && typeof json.version === "number" ? json.version : 0;
}

/** `undefined` stands for no value. */
export function mergeValues(kind: Kind, key: string, a: unknown, b: unknown): unknown {
  if (a === undefined) return b;
  if (b === undefined || JSON.stringify(a) === JSON.stringify(b)) return a;
  if (removalsOf(a) === removalsOf(b) && isOfKind(kind, key, a) && isOfKind(kind, key, b))
    return kind.merge(a, b);
  return greater<unknown>(a, b, (json) => {
    const strength = STATUSES.indexOf(statusOf(kind, key, json));
    return [Math.min(strength, 1), removalsOf(json), strength, versionOf(json)];
  });
}

/** Wraps a merge of the schema's fields so that it keeps all other fields too. */
export function keepingUnknownFields<Value extends object>(
  { entries: known }: { entries: object },
  merge: (a: Value, b: Value) => Value,
): (a: Value, b: Value) => Value {
  const knownPart = (value: Value): Value =>
    Object.fromEntries(
      Object.keys(known).flatMap((name) => (name in value ? [[name, value[name as keyof Value]]] : [])),
    ) as Value;
  return (a, b) => {
    const fields = new Map<string, unknown>(Object.entries(merge(knownPart(a), knownPart(b))));
    for (const side of [a, b])
      for (const [name, value] of Object.entries(side))
        if (!Object.hasOwn(known, name))
          fields.set(name, fields.has(name) ? greater<unknown>(fields.get(name), value) : value);
    return Object.fromEntries(fields) as Value;
  };
}
