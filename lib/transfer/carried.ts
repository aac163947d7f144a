// The parts of a newer release's export that this one cannot read. Each is kept under a key of its own, where it
// displaces nothing, and goes back to its place in the next export.
import * as v from "valibot";
import { IMPORTED_TOTALS } from "../history/imported-totals";
import { FORMAT_VERSION } from "../history/format";
import { keyOf, type StoreEntry, type Kind } from "../history/kind";
import { canonical } from "../history/order";
import { GAMES } from "../history/record-merge";
import { ALIASES } from "../league/alias";
import { SHEETS } from "../league/sheet-merge";
import { hash } from "../puzzle/hash";

export const CARRIED_PREFIX = "carried:";

/** The kinds that have a list of their own in an export. */
export const LISTS: Readonly<Record<string, Kind>> = {
  games: GAMES,
  balances: IMPORTED_TOTALS,
  league: SHEETS,
  aliases: ALIASES,
};

const CarriedSchema = v.object({ field: v.string(), json: v.unknown() });
export type Carried = v.InferOutput<typeof CarriedSchema>;

/** `json` is an item of one of the lists, or all of another field. */
export function carry(field: string, json: unknown): StoreEntry {
  const text = canonical([field, json]);
  return [`${CARRIED_PREFIX}${hash(text)}-${hash(text, 1)}`, { version: FORMAT_VERSION, field, json }];
}

export function carriedIn([key, value]: StoreEntry): Carried | undefined {
  return key.startsWith(CARRIED_PREFIX) && v.is(CarriedSchema, value) ? value : undefined;
}

/** The entry that an earlier release carried, if this one can read it. */
export function unpack(entry: StoreEntry): StoreEntry | undefined {
  const { field, json } = carriedIn(entry) ?? {};
  const [, kind] = Object.entries(LISTS).find(([name]) => name === field) ?? [];
  return kind && v.is(kind.schema, json) ? [keyOf(kind, json), json] : undefined;
}
