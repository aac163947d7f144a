// Everything that a player has, as one JSON file. It holds no deletion markers: an import only ever adds.
import * as v from "valibot";
import { IMPORTED_TOTALS, type ImportedTotals } from "../history/imported-totals";
import { FORMAT_VERSION, isNewerVersion } from "../history/format";
import {
  isFromNewerRelease,
  isTombstone,
  statusOf,
  type Kind,
  type StoreEntry,
  type ValueStatus,
} from "../history/kind";
import { isObject } from "../history/order";
import { DEFAULT_PREFERENCES, PREFERENCES } from "../history/preferences";
import type { GameRecord } from "../history/record";
import { GAMES } from "../history/record-merge";
import { ALIASES, type Alias } from "../league/alias";
import type { ScoreSheet } from "../league/sheet";
import { SHEETS } from "../league/sheet-merge";
import { isDeviceKey, isKnownKey, kindOf } from "./entries";
import { SITE, STOCK } from "../site/identity";

export const BACKUP_FORMAT = "wordherd";

export type History = {
  games: GameRecord[];
  balances: ImportedTotals[];
  league: ScoreSheet[];
  aliases: Alias[];
  /** Includes settings that this release does not know. */
  preferences: Record<string, unknown>;
  /** The kinds without a list of their own: packs, milestones and the player's own words. */
  entries: StoreEntry[];
};

type ListName = "games" | "balances" | "league" | "aliases";

/** `leftOut` says where each damaged record is damaged. */
export type Backup = { history: History; leftOut?: string[] };

/** The kinds that have a list of their own in the file. */
const LISTS = new Map<ListName, Kind>([
  ["games", GAMES],
  ["balances", IMPORTED_TOTALS],
  ["league", SHEETS],
  ["aliases", ALIASES],
]);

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

/** The history's list for a kind, if it has one. Add only values that the kind's schema has accepted. */
function listOf(history: History, kind: Kind): unknown[] | undefined {
  const [name] = [...LISTS].find(([, listed]) => listed === kind) ?? [];
  return name && history[name];
}

/** Drops the counts of removals, which matter only between synced devices. */
function withoutRemovals(value: unknown): Record<string, unknown> {
  const { removals, undone, ...rest } = isObject(value) ? value : {};
  return rest;
}

function settingsIn(value: unknown): Record<string, unknown> {
  const { version, changedAt, ...settings } = withoutRemovals(value);
  return { ...DEFAULT_PREFERENCES, ...settings };
}

/** Leaves out what this release cannot read, so that it can import every file that it exports. */
export function historyOf(entries: Iterable<StoreEntry>): History {
  const history = emptyHistory();
  for (const [key, value] of entries) {
    const kind = kindOf(key);
    if (!isKnownKey(key) || statusOf(kind, key, value) !== "readable") continue;
    const list = listOf(history, kind);
    if (list) list.push(withoutRemovals(value));
    else if (kind === PREFERENCES) history.preferences = settingsIn(value);
    else history.entries.push([key, value]);
  }
  return { ...history, league: history.league.filter(({ days }) => days !== "") };
}

export function makeBackup({ games, balances, league, aliases, preferences, entries }: History): string {
  return JSON.stringify({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    firstDay: SITE.firstDay === STOCK.firstDay ? undefined : SITE.firstDay,
    games,
    balances,
    league,
    aliases: aliases.length > 0 ? aliases : undefined,
    preferences,
    entries: entries.length > 0 ? entries : undefined,
  });
}

/** A deletion marker, or a key that belongs to one device, counts as damage. */
function statusOfEntry([key, value]: StoreEntry): ValueStatus {
  const status = statusOf(kindOf(key), key, value);
  if (isDeviceKey(key) || status === "removed") return "damaged";
  return status === "readable" && !isKnownKey(key) ? "newer" : status;
}

/** A file with anything from a newer release is refused whole, since importing a part would silently lose the rest. */
export function parseBackup(
  json: Record<string, unknown>,
): Backup | { problem: "newer" | "other-site" } | { problem: "damaged"; fields: string } {
  if (isNewerVersion(json)) return { problem: "newer" };
  const result = v.safeParse(BackupSchema, json, { abortEarly: true });
  if (!result.success) return { problem: "damaged", fields: v.getDotPath(result.issues[0]) ?? "" };
  const file = result.output;
  if (file.firstDay !== SITE.firstDay) return { problem: "other-site" };
  if (Object.keys(json).some((field) => !Object.hasOwn(BackupSchema.entries, field)))
    return { problem: "newer" };

  const history = { ...emptyHistory(), preferences: settingsIn(file.preferences) };
  const leftOut: string[] = [];
  for (const [name, kind] of LISTS) {
    const list: unknown[] = history[name];
    for (const [index, item] of (file[name] ?? []).entries()) {
      const { issues } = v.safeParse(kind.schema, item, { abortEarly: true });
      if (!issues) list.push(withoutRemovals(item));
      else if (!isTombstone(item) && isFromNewerRelease(kind, item)) return { problem: "newer" };
      else leftOut.push([name, index, v.getDotPath(issues[0]) ?? []].flat().join("."));
    }
  }
  for (const [index, entry] of (file.entries ?? []).entries()) {
    const status = v.is(EntrySchema, entry) && statusOfEntry(entry);
    if (status === "newer") return { problem: "newer" };
    if (status === "readable") history.entries.push(entry as StoreEntry);
    else leftOut.push(`entries.${index}`);
  }
  const [first] = leftOut;
  if (first === undefined) return { history };
  const hasAny = history.entries.length > 0 || [...LISTS.keys()].some((name) => history[name].length > 0);
  return hasAny ? { history, leftOut } : { problem: "damaged", fields: first };
}
