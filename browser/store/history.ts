// A player's whole history, from the journal and the archive.
import { IMPORTED_TOTALS, type ImportedTotals } from "@/lib/history/imported-totals";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { keyOf, superseding, type StoreEntry } from "@/lib/history/kind";
import { PREFERENCES, stampedChange } from "@/lib/history/preferences";
import { addAliases, addToLeague } from "@/lib/league/league-store";
import { GAMES } from "@/lib/history/record-merge";
import { gameEntries, type Additions } from "@/lib/transfer/additions";
import { historyOf, type History } from "@/lib/transfer/backup";
import { listEntries, takeEntries } from "./entries";
import { clearArchive, archivedLocales } from "./archive";
import { tabStorage } from "./storage";
import { store } from "./store";

export async function loadLocales(): Promise<Set<string>> {
  const games = store.journal.list(GAMES);
  const recent = [...games, ...store.journal.list(IMPORTED_TOTALS)].map(({ locale }) => locale);
  return new Set([...recent, ...(await archivedLocales())]);
}

/** What can be read. `isComplete` is false if the archive could not. */
export async function loadHistory(): Promise<{ history: History; isComplete: boolean }> {
  const { entries, isComplete } = await listEntries();
  return { history: historyOf(entries), isComplete };
}

/** An import is deliberate, so it restores what was removed here. Returns whether all was saved. */
export function addToHistory({
  games,
  balances,
  league,
  aliases,
  preferences,
  entries,
}: Additions): Promise<boolean> {
  const settings = stampedChange(store.journal.get(PREFERENCES.prefix), preferences, Date.now());
  const added: StoreEntry[] = [
    ...gameEntries(games),
    ...balances.map((totals): StoreEntry => [keyOf(IMPORTED_TOTALS, totals), totals]),
    ...(settings ? [[PREFERENCES.prefix, settings] as const] : []),
    ...entries,
  ];
  return takeEntries(
    added.map(([key, value]) => [key, superseding(store.journal.get(key), value)]),
    { writeMore: (journal) => [addToLeague(journal, league), addAliases(journal, aliases)].every(Boolean) },
  );
}

export function removeImportedTotals(balances: readonly ImportedTotals[]): void {
  store.change((journal) =>
    balances.forEach((totals) => journal.remove(IMPORTED_TOTALS, keyOf(IMPORTED_TOTALS, totals))),
  );
}

/** Leaves nothing of the player in this browser, not even a deletion marker. Returns whether that worked. */
export async function deleteEverything(): Promise<boolean> {
  const isCleared = await clearArchive().then(
    () => true,
    () => false,
  );
  return store.change((journal) => {
    journal.held.clear();
    for (const storage of [journal.storage, tabStorage])
      for (const key of storage.keys(STORAGE_PREFIX)) storage.remove(key);
    journal.revision++;
    return isCleared && journal.keys().length === 0;
  });
}
