// Renaming and merging players. Sheets stay under the senders' names, and an alias says under which player a
// name is shown. Aliases never chain, so those of two devices cannot form a cycle.
import * as v from "valibot";
import { FORMAT_VERSION } from "../history/format";
import { keepingUnknownFields, type Kind } from "../history/kind";
import { NameSchema, newResults, parseDays, sheetId, withoutDays, type ScoreSheet } from "./sheet";

const AliasSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  name: NameSchema,
  /** The name itself, once it is separated again. */
  player: NameSchema,
  changedAt: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

export type Alias = v.InferOutput<typeof AliasSchema>;
export type League = { sheets: readonly ScoreSheet[]; aliases: readonly Alias[] };

/** A tie is settled alike on every device. */
function isLater(alias: Alias, other: Alias | undefined): boolean {
  if (!other) return true;
  return alias.changedAt === other.changedAt
    ? alias.player > other.player
    : alias.changedAt > other.changedAt;
}

export const ALIASES: Kind<Alias> = {
  prefix: "alias:",
  schema: AliasSchema,
  idOf: ({ name }) => name,
  merge: keepingUnknownFields<Alias>(AliasSchema, (a, b) => (isLater(b, a) ? b : a)),
};

/** The aliases in `theirs` that win over those in `mine`. */
export function laterAliases(mine: readonly Alias[], theirs: readonly Alias[]): Alias[] {
  const latest = new Map<string, Alias>();
  for (const alias of [...mine, ...theirs])
    if (isLater(alias, latest.get(alias.name))) latest.set(alias.name, alias);
  const own = new Set(mine);
  return [...latest.values()].filter((alias) => !own.has(alias));
}

export function playerFinder(aliases: readonly Alias[]): (name: string) => string {
  const players = new Map(aliases.map(({ name, player }) => [name, player]));
  return (name) => players.get(name) ?? name;
}

/** Every name that is shown as this player. */
export function namesOf(player: string, aliases: readonly Alias[]): string[] {
  const playerOf = playerFinder(aliases);
  return [...new Set([player, ...aliases.map(({ name }) => name)])].filter(
    (name) => playerOf(name) === player,
  );
}

/** The aliases that show these names as a player. Each is later than the last, even if the clock is behind. */
export function showAs(
  names: readonly string[],
  player: string,
  aliases: readonly Alias[],
  now: number,
): Alias[] {
  return names.map((name) => {
    const last = aliases.find((alias) => alias.name === name)?.changedAt ?? 0;
    return { version: FORMAT_VERSION, name, player, changedAt: Math.max(now, last + 1) };
  });
}

/** One sheet for each player. If merged names both have a puzzle, the result under the player's own name counts. */
export function playersSheets({ sheets, aliases }: League): ScoreSheet[] {
  const playerOf = playerFinder(aliases);
  const own = sheets.filter(({ player }) => playerOf(player) === player);
  const renamed = sheets.filter(({ player }) => playerOf(player) !== player);
  if (renamed.length === 0) return own;
  return newResults([], [...own, ...renamed.map((sheet) => ({ ...sheet, player: playerOf(sheet.player) }))]);
}

/** The results that their players lack under any name. */
export function unseenResults(league: League, read: readonly ScoreSheet[]): ScoreSheet[] {
  const playerOf = playerFinder(league.aliases);
  const known = new Map(playersSheets(league).map((sheet) => [sheetId(sheet), parseDays(sheet.days)]));
  return newResults([], read).flatMap((sheet) => {
    const scores = known.get(sheetId({ ...sheet, player: playerOf(sheet.player) }));
    return withoutDays(sheet, (number) => scores?.has(number) ?? false) ?? [];
  });
}
