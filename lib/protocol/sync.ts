// One request sends what changed on a device, and brings what changed elsewhere.
import * as v from "valibot";
import type { StoreEntry } from "../history/kind";
import { defineRoute } from "./route";

/** Sizes are in bytes of JSON. */
export const SYNC_LIMITS = {
  keyBytes: 1000,
  entryBytes: 250_000,
  depth: 20,
  batchEntries: 1000,
  /** Under the megabyte that nginx lets through by default. */
  batchBytes: 900_000,
  /** The stored entries that one request is merged into. */
  mergedBytes: 3_000_000,
  pageEntries: 2500,
  pageBytes: 2_000_000,
  storedEntries: 200_000,
  storedBytes: 60_000_000,
};

const encoder = new TextEncoder();

export function sizeOf(json: unknown): number {
  return encoder.encode(JSON.stringify(json)).length;
}

function isDeeper(json: unknown, depth: number): boolean {
  if (typeof json !== "object" || json === null) return false;
  return depth === 0 || Object.values(json).some((part) => isDeeper(part, depth - 1));
}

/** The entry as JSON, or undefined if it is over a limit. The depth comes first, since `stringify` recurses. */
export function jsonWithinLimits(entry: StoreEntry): string | undefined {
  const { keyBytes, entryBytes, depth } = SYNC_LIMITS;
  if (isDeeper(entry, depth) || sizeOf(entry[0]) > keyBytes) return undefined;
  const json = JSON.stringify(entry);
  return encoder.encode(json).length <= entryBytes ? json : undefined;
}

export function isWithinLimits(entry: StoreEntry): boolean {
  return jsonWithinLimits(entry) !== undefined;
}

/** The longest prefix of a list that fits in `bytes`. */
export function fitting<Item>(items: readonly Item[], bytes: number, size: (item: Item) => number): Item[] {
  let total = 0;
  return items.filter((item) => total <= bytes && (total += size(item)) <= bytes);
}

const EntrySchema: v.GenericSchema<StoreEntry> = v.tuple([v.string(), v.unknown()]);
const Cursor = v.pipe(v.string(), v.maxLength(100));

export const SYNC_ROUTES = {
  exchange: defineRoute({
    method: "POST",
    path: "/sync",
    summary: "Merge a device's changed entries in, and read those that changed since its cursor.",
    access: "player",
    maxBytes: SYNC_LIMITS.batchBytes + 10_000,
    input: v.object({
      cursor: v.optional(Cursor),
      entries: v.pipe(v.array(EntrySchema), v.maxLength(SYNC_LIMITS.batchEntries)),
    }),
    output: v.object({
      cursor: Cursor,
      /** The server has not given this device that cursor. It reads from the start, and wants every entry. */
      startsOver: v.boolean(),
      entries: v.array(EntrySchema),
      hasMore: v.boolean(),
      /** The keys of the entries that are damaged or over a limit. All others are durable. */
      refused: v.array(v.string()),
    }),
  }),
};

export type SyncRequest = v.InferOutput<typeof SYNC_ROUTES.exchange.input>;
export type SyncAnswer = v.InferOutput<typeof SYNC_ROUTES.exchange.output>;
