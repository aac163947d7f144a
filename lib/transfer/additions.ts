// What importing a history would add to the one that is here.
import { totalsId } from "../history/imported-totals";
import { keyOf, superseding, type StoreEntry } from "../history/kind";
import { canonical } from "../history/order";
import { DEFAULT_PREFERENCES } from "../history/preferences";
import type { GameRecord } from "../history/record";
import { GAMES } from "../history/record-merge";
import { laterAliases } from "../league/alias";
import { newResults } from "../league/sheet";
import type { History } from "./backup";
import { mergeEntries, mergeEntry } from "./entries";

/** `preferences` has only the settings that change. */
export type Additions = History;

export function gameEntries(games: readonly GameRecord[]): StoreEntry[] {
  return games.map((record) => [keyOf(GAMES, record), record]);
}

/** The merged entries that differ from mine. */
function changedEntries(mine: readonly StoreEntry[], theirs: readonly StoreEntry[]): StoreEntry[] {
  const own = new Map(mine);
  return [...mergeEntries(theirs)].flatMap(([key, value]): StoreEntry[] => {
    const old = own.get(key);
    const merged = mergeEntry(key, old, superseding(old, value));
    return merged === old || (old !== undefined && canonical(merged) === canonical(old))
      ? []
      : [[key, merged]];
  });
}

/** A setting is taken over only where this device still has the default. */
function newPreferences(
  mine: History["preferences"],
  theirs: History["preferences"],
): History["preferences"] {
  const [own, defaults] = [new Map(Object.entries(mine)), new Map(Object.entries(DEFAULT_PREFERENCES))];
  const isDefault = (name: string, value: unknown): boolean =>
    canonical(value) === canonical(defaults.get(name));
  return Object.fromEntries(
    Object.entries(theirs).filter(
      ([name, value]) => isDefault(name, own.get(name)) && !isDefault(name, value),
    ),
  );
}

export function additionsOf(mine: History, theirs: History): Additions {
  const taken = new Set(mine.balances.map(totalsId));
  const games = changedEntries(gameEntries(mine.games), gameEntries(theirs.games));
  return {
    games: games.map(([, record]) => record as GameRecord),
    balances: theirs.balances.filter((one) => !taken.has(totalsId(one)) && taken.add(totalsId(one))),
    league: newResults(mine.league, theirs.league),
    aliases: laterAliases(mine.aliases, theirs.aliases),
    preferences: newPreferences(mine.preferences, theirs.preferences),
    entries: changedEntries(mine.entries, theirs.entries),
  };
}
