// The league in Web Storage. Each sheet has a key of its own and is read again just before it is written,
// so two tabs add to each other's results.
import * as v from "valibot";
import { parseJson } from "../history/format";
import type { SafeStorage } from "../history/safe-storage";
import { writeVersioned } from "../history/versioned";
import { makeDays, parseDays, sheetId, SheetSchema, withoutDays, type Sheet } from "./sheet";

export const LEAGUE_PREFIX = "wordherd:league:";
/** In characters. The rest of Web Storage is left for the player's own games. */
export const LEAGUE_ROOM = 1_500_000;

function isSheetOf(key: string, json: unknown): json is Sheet {
  return v.is(SheetSchema, json) && key === LEAGUE_PREFIX + sheetId(json);
}

function readSheet(storage: SafeStorage, key: string): Sheet | undefined {
  const json = parseJson(storage.get(key));
  return isSheetOf(key, json) ? json : undefined;
}

export function readLeague(storage: SafeStorage): Sheet[] {
  return storage
    .keys(LEAGUE_PREFIX)
    .sort()
    .flatMap((key) => readSheet(storage, key) ?? []);
}

/** Returns whether all was saved. What was not lasts as long as the page. */
export function addToLeague(storage: SafeStorage, sheets: readonly Sheet[]): boolean {
  const sizeOf = (key: string, value?: string): number => (value ? key.length + value.length : 0);
  let used = storage.keys(LEAGUE_PREFIX).reduce((total, key) => total + sizeOf(key, storage.stored(key)), 0);
  let saved = true;
  for (const sheet of sheets) {
    const key = LEAGUE_PREFIX + sheetId(sheet);
    const stored = storage.stored(key);
    // Later ones win: what is stored, over what this page holds unsaved, over what is new.
    const copies = [sheet, readSheet(storage, key), parseJson(stored)].filter((json) => isSheetOf(key, json));
    const merged = { ...sheet, days: makeDays(new Map(copies.flatMap(({ days }) => [...parseDays(days)]))) };
    const text = JSON.stringify(merged);
    if (text === stored) continue;
    const growth = sizeOf(key, text) - sizeOf(key, stored);
    if (used + growth > LEAGUE_ROOM) {
      storage.hold(key, text);
      saved = false;
    } else if (writeVersioned(storage, key, merged, (json) => isSheetOf(key, json))) used += growth;
    else saved = false;
  }
  return saved;
}

/** Takes these results out again, and leaves any that came since. Returns whether that was saved. */
export function removeFromLeague(storage: SafeStorage, sheets: readonly Sheet[]): boolean {
  let saved = true;
  for (const sheet of sheets) {
    const key = LEAGUE_PREFIX + sheetId(sheet);
    const current = readSheet(storage, key);
    if (!current) continue;
    const dropped = parseDays(sheet.days);
    const rest = withoutDays(current, (number, tries) => dropped.get(number) === tries);
    if (rest) saved = writeVersioned(storage, key, rest, (json) => isSheetOf(key, json)) && saved;
    else storage.remove(key);
  }
  return saved;
}

/** Removes what this version can read. A damaged or newer sheet stays. */
export function clearLeague(storage: SafeStorage): void {
  for (const sheet of readLeague(storage)) storage.remove(LEAGUE_PREFIX + sheetId(sheet));
}
