// Everything that a player has, as one JSON file, and what importing such a file would add.
import * as v from "valibot";
import { AliasSchema, laterAliases } from "../league/alias";
import { newResults, SheetSchema } from "../league/sheet";
import { balanceId, BalanceSchema } from "../history/balance";
import { DEFAULT_PREFERENCES, PreferencesSchema, type Preferences } from "../history/preferences";
import { FORMAT_VERSION, isNewerVersion } from "../history/format";
import { better, RecordSchema, type GameRecord } from "../history/record";
import { slotOf } from "../games/game";

export const BACKUP_FORMAT = "wordherd";

const BackupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.literal(FORMAT_VERSION),
  games: v.array(RecordSchema),
  balances: v.optional(v.array(BalanceSchema), []),
  league: v.optional(v.array(SheetSchema), []),
  aliases: v.optional(v.array(AliasSchema)),
  preferences: v.optional(PreferencesSchema, DEFAULT_PREFERENCES),
});

export type History = Omit<v.InferOutput<typeof BackupSchema>, "format" | "version">;
export type Additions = Omit<History, "preferences"> & { preferences: Partial<Preferences> };

export function makeBackup(history: History): string {
  return JSON.stringify({ format: BACKUP_FORMAT, version: FORMAT_VERSION, ...history });
}

export function parseBackup(
  json: unknown,
): { history: History } | { problem: "newer" } | { problem: "damaged"; fields: string } {
  if (isNewerVersion(json)) return { problem: "newer" };
  const result = v.safeParse(BackupSchema, json, { abortEarly: true });
  if (!result.success) return { problem: "damaged", fields: v.getDotPath(result.issues[0]) ?? "" };
  const { format, version, ...history } = result.output;
  return { history };
}

/** One record to a puzzle. On a tie the earlier in the list stays. */
export function bestRecords(records: readonly GameRecord[]): GameRecord[] {
  const bySlot = new Map<string, GameRecord>();
  for (const record of records) bySlot.set(slotOf(record), better(bySlot.get(slotOf(record)), record));
  return [...bySlot.values()];
}

/** The items whose id is not taken, each id once. */
function newItems<Item>(
  mine: readonly Item[],
  theirs: readonly Item[],
  idOf: (item: Item) => string,
): Item[] {
  const taken = new Set(mine.map(idOf));
  return theirs.filter((item) => !taken.has(idOf(item)) && taken.add(idOf(item)));
}

/** A setting is taken over only where this device still has the default. */
function newPreferences(mine: Preferences, theirs: Preferences): Partial<Preferences> {
  const isDefault = (from: Preferences, name: keyof Preferences): boolean =>
    JSON.stringify(from[name]) === JSON.stringify(DEFAULT_PREFERENCES[name]);
  const names = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];
  return Object.fromEntries(
    names
      .filter((name) => isDefault(mine, name) && !isDefault(theirs, name))
      .map((name) => [name, theirs[name]]),
  );
}

export function additionsOf(mine: History, theirs: History): Additions {
  const own = new Set(mine.games);
  return {
    games: bestRecords([...mine.games, ...theirs.games]).filter((record) => !own.has(record)),
    balances: newItems(mine.balances, theirs.balances, balanceId),
    league: newResults(mine.league, theirs.league),
    aliases: laterAliases(mine.aliases ?? [], theirs.aliases ?? []),
    preferences: newPreferences(mine.preferences, theirs.preferences),
  };
}
