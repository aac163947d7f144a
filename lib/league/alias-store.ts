// Aliases in Web Storage, each under a key of its own.
import * as v from "valibot";
import { parseJson } from "../history/format";
import type { SafeStorage } from "../history/safe-storage";
import { writeVersioned } from "../history/versioned";
import { AliasSchema, laterAliases, type Alias } from "./alias";

export const ALIAS_PREFIX = "wordherd:alias:";

function isAliasOf(key: string, json: unknown): json is Alias {
  return v.is(AliasSchema, json) && key === ALIAS_PREFIX + json.name;
}

export function readAliases(storage: SafeStorage): Alias[] {
  return storage
    .keys(ALIAS_PREFIX)
    .sort()
    .flatMap((key) => {
      const json = parseJson(storage.get(key));
      return isAliasOf(key, json) ? json : [];
    });
}

/** The later one wins. Returns whether all was saved. */
export function addAliases(storage: SafeStorage, aliases: readonly Alias[]): boolean {
  return laterAliases(readAliases(storage), aliases)
    .map((alias) => {
      const key = ALIAS_PREFIX + alias.name;
      return writeVersioned(storage, key, alias, (json) => isAliasOf(key, json));
    })
    .every(Boolean);
}

export function clearAliases(storage: SafeStorage): void {
  for (const { name } of readAliases(storage)) storage.remove(ALIAS_PREFIX + name);
}
