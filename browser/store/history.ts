// A player's whole history, over both tiers.
import { BALANCES, type Balance } from "@/lib/history/balance";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { keyOf, outdating, type Entry } from "@/lib/history/kind";
import { PREFERENCES, stampedChange } from "@/lib/history/preferences";
import { addAliases, addToLeague } from "@/lib/league/league-store";
import { GAMES } from "@/lib/history/record-merge";
import { gameEntries, type Additions } from "@/lib/transfer/additions";
import { historyOf, type History } from "@/lib/transfer/backup";
import { listEntries, takeEntries } from "./entries";
import { clearShelf, shelvedLocales } from "./shelf";
import { tabStorage } from "./storage";
import { store } from "./store";

export async function loadLocales(): Promise<Set<string>> {
  const games = store.journal.list(GAMES);
  const recent = [...games, ...store.journal.list(BALANCES)].map(({ locale }) => locale);
  return new Set([...recent, ...(await shelvedLocales())]);
}

/** What can be read. `isWhole` is false if the shelf could not. */
export async function loadHistory(): Promise<{ history: History; isWhole: boolean }> {
  const { entries, isWhole } = await listEntries();
  return { history: historyOf(entries), isWhole };
}

/** An import is meant, so it brings back what was removed here. Returns whether all was saved. */
export function addToHistory({
  games,
  balances,
  league,
  aliases,
  preferences,
  entries,
}: Additions): Promise<boolean> {
  const settings = stampedChange(store.journal.get(PREFERENCES.prefix), preferences, Date.now());
  const added: Entry[] = [
    ...gameEntries(games),
    ...balances.map((balance): Entry => [keyOf(BALANCES, balance), balance]),
    ...(settings ? [[PREFERENCES.prefix, settings] as const] : []),
    ...entries,
  ];
  return takeEntries(
    added.map(([key, value]) => [key, outdating(store.journal.get(key), value)]),
    { writeMore: (journal) => [addToLeague(journal, league), addAliases(journal, aliases)].every(Boolean) },
  );
}

export function removeBalances(balances: readonly Balance[]): void {
  store.change((journal) =>
    balances.forEach((balance) => journal.remove(BALANCES, keyOf(BALANCES, balance))),
  );
}

/** Leaves nothing of the player in this browser, not even a deletion marker. Returns whether that worked. */
export async function deleteEverything(): Promise<boolean> {
  const isCleared = await clearShelf().then(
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
