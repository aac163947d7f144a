// Everything that a player has, as one JSON file. It holds no deletion markers: an import only ever adds.
import * as v from "valibot";
import type { ImportedTotals } from "../history/imported-totals";
import { FORMAT_VERSION, isNewerVersion } from "../history/format";
import { isFromNewerRelease, statusOf, type StoreEntry } from "../history/kind";
import { canonical, isObject } from "../history/order";
import { DEFAULT_PREFERENCES, PREFERENCES } from "../history/preferences";
import type { GameRecord } from "../history/record";
import type { Alias } from "../league/alias";
import type { ScoreSheet } from "../league/sheet";
import { carriedIn, carry, LISTS } from "./carried";
import { kindOf, isPortable } from "./entries";
import { SITE, STOCK } from "../site/identity";

export const BACKUP_FORMAT = "wordherd";

export type History = {
  games: GameRecord[];
  balances: ImportedTotals[];
  league: ScoreSheet[];
  aliases: Alias[];
  /** With any that a newer release has added. */
  preferences: Record<string, unknown>;
  /** Further kinds, and what is carried for a newer release. */
  entries: StoreEntry[];
};

/** `leftOut` says where each damaged record is damaged. */
export type Backup = { history: History; leftOut?: string[] };

const List = v.array(v.unknown());
const BackupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.literal(FORMAT_VERSION),
  /** The date of puzzle 1, on a site that has its own. Games are stored by number. */
  firstDay: v.optional(v.string(), STOCK.firstDay),
  games: List,
  balances: v.optional(List),
  league: v.optional(List),
  aliases: v.optional(List),
  preferences: v.optional(v.unknown()),
  entries: v.optional(List),
});
const EntrySchema = v.tuple([v.string(), v.unknown()]);

function emptyHistory(): History {
  return { games: [], balances: [], league: [], aliases: [], preferences: DEFAULT_PREFERENCES, entries: [] };
}

/** For values that the list's kind has accepted. */
function listIn(history: History, field: string): unknown[] {
  return history[field as "games" | "balances" | "league" | "aliases"];
}

/** Without the counts of removals, which only order the copies of devices that are synced. */
function plain(value: unknown): Record<string, unknown> {
  const { removals, undone, ...rest } = isObject(value) ? value : {};
  return rest;
}

function settingsIn(value: unknown): Record<string, unknown> {
  const { version, changedAt, ...settings } = plain(value);
  return { ...DEFAULT_PREFERENCES, ...settings };
}

export function historyOf(entries: Iterable<StoreEntry>): History {
  const history = emptyHistory();
  const others = new Map<string, unknown>();
  const fields = new Map(Object.entries(LISTS).map(([field, kind]) => [kind, field]));
  for (const [key, value] of entries) {
    const kind = kindOf(key);
    const status = statusOf(kind, key, value);
    const field = fields.get(kind);
    if (status === "damaged" || status === "removed") continue;
    if (field && status === "readable") listIn(history, field).push(plain(value));
    else if (field) others.set(...carry(field, value));
    else if (key === PREFERENCES.prefix && status === "readable") history.preferences = settingsIn(value);
    else others.set(key, value);
  }
  return { ...history, league: history.league.filter(({ days }) => days !== ""), entries: [...others] };
}

/** Two files' lists under one unknown name become one list. */
function joined(earlier: unknown, later: unknown): unknown {
  if (!Array.isArray(earlier) || !Array.isArray(later)) return later;
  return [...new Map([...earlier, ...later].map((item: unknown) => [canonical(item), item])).values()];
}

export function makeBackup({ entries, ...history }: History): string {
  const lists = new Map(
    Object.keys(LISTS).map((field) => [field, [...listIn({ ...history, entries }, field)]]),
  );
  const unknown = new Map<string, unknown>();
  for (const { field, json } of entries.flatMap((entry) => carriedIn(entry) ?? [])) {
    if (lists.has(field)) lists.get(field)?.push(json);
    else if (!Object.hasOwn(BackupSchema.entries, field))
      unknown.set(field, joined(unknown.get(field), json));
  }
  const others = entries.filter((entry) => !carriedIn(entry));
  if (lists.get("aliases")?.length === 0) lists.delete("aliases");
  return JSON.stringify({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    firstDay: SITE.firstDay === STOCK.firstDay ? undefined : SITE.firstDay,
    ...Object.fromEntries([...lists, ...unknown]),
    preferences: history.preferences,
    entries: others.length > 0 ? others : undefined,
  });
}

function isWanted(entry: StoreEntry): boolean {
  return isPortable(entry) && statusOf(kindOf(entry[0]), ...entry) !== "removed";
}

export function parseBackup(
  json: Record<string, unknown>,
): Backup | { problem: "newer" | "other-site" } | { problem: "damaged"; fields: string } {
  if (isNewerVersion(json)) return { problem: "newer" };
  const result = v.safeParse(BackupSchema, json, { abortEarly: true });
  if (!result.success) return { problem: "damaged", fields: v.getDotPath(result.issues[0]) ?? "" };
  if (result.output.firstDay !== SITE.firstDay) return { problem: "other-site" };
  const history = { ...emptyHistory(), preferences: settingsIn(json.preferences) };
  const leftOut: string[] = [];
  for (const [field, items] of Object.entries(json)) {
    const kind = Object.hasOwn(LISTS, field) ? LISTS[field] : undefined;
    if (!Object.hasOwn(BackupSchema.entries, field)) history.entries.push(carry(field, items));
    if (!kind || !Array.isArray(items)) continue;
    items.forEach((item: unknown, index) => {
      const { issues } = v.safeParse(kind.schema, item, { abortEarly: true });
      if (!issues) listIn(history, field).push(plain(item));
      else if (isFromNewerRelease(item)) history.entries.push(carry(field, item));
      else leftOut.push([field, index, v.getDotPath(issues[0]) ?? []].flat().join("."));
    });
  }
  result.output.entries?.forEach((entry, index) => {
    if (v.is(EntrySchema, entry) && isWanted(entry)) history.entries.push(entry);
    else leftOut.push(`entries.${index}`);
  });
  const [first] = leftOut;
  if (first === undefined) return { history };
  const hasAny = [...Object.keys(LISTS).map((field) => listIn(history, field)), history.entries].some(
    (list) => list.length > 0,
  );
  return hasAny ? { history, leftOut } : { problem: "damaged", fields: first };
}
