// The league in the journal. Each change returns whether all of it was saved.
import { STORAGE_PREFIX } from "../history/format";
import type { Journal } from "../history/journal";
import { keyOf, superseding } from "../history/kind";
import { ALIASES, type Alias, type League } from "./alias";
import type { ScoreSheet } from "./sheet";
import { adding, SHEETS, undoing } from "./sheet-merge";

/** In characters. The rest of Web Storage is left for the player's own games. */
export const LEAGUE_ROOM = 1_500_000;

export function readLeague(journal: Journal): League {
  return { sheets: journal.list(SHEETS).filter(({ days }) => days !== ""), aliases: journal.list(ALIASES) };
}

/** Results over the league's quota are kept in memory only, until the page closes. */
export function addToLeague(journal: Journal, sheets: readonly ScoreSheet[]): boolean {
  const sizeOf = (key: string, text = journal.storedText(key)): number =>
    text ? STORAGE_PREFIX.length + key.length + text.length : 0;
  let used = journal.keys(SHEETS.prefix).reduce((total, key) => total + sizeOf(key), 0);
  let isSaved = true;
  for (const sheet of sheets) {
    const key = keyOf(SHEETS, sheet);
    const value = superseding(journal.get(key), adding(journal.read(SHEETS, key), sheet));
    const growth = sizeOf(key, JSON.stringify(value)) - sizeOf(key);
    if (growth > 0 && used + growth > LEAGUE_ROOM) {
      journal.hold(SHEETS, key, value);
      isSaved = false;
    } else if (journal.add(SHEETS, key, value)) used += growth;
    else isSaved = false;
  }
  return isSaved;
}

/** Takes these results out again, and leaves any that came since. */
export function undoResults(journal: Journal, sheets: readonly ScoreSheet[]): boolean {
  return sheets
    .map((sheet) => {
      const key = keyOf(SHEETS, sheet);
      const current = journal.read(SHEETS, key);
      return !current || journal.add(SHEETS, key, undoing(current, sheet));
    })
    .every(Boolean);
}

export function addAliases(journal: Journal, aliases: readonly Alias[]): boolean {
  return aliases.map((alias) => journal.add(ALIASES, keyOf(ALIASES, alias), alias)).every(Boolean);
}

export function removeSheets(journal: Journal, sheets: readonly ScoreSheet[]): boolean {
  return sheets.map((sheet) => journal.remove(SHEETS, keyOf(SHEETS, sheet))).every(Boolean);
}

/** Removes what this release can read. A damaged or newer sheet stays. */
export function clearLeague(journal: Journal): void {
  removeSheets(journal, journal.list(SHEETS));
  for (const alias of journal.list(ALIASES)) journal.remove(ALIASES, keyOf(ALIASES, alias));
}
