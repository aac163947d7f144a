// Moves old games from the journal to the archive. A game leaves the journal only once the archive has it, so an
// interruption leaves at worst two copies, which merge.
import { STORAGE_PREFIX } from "@/lib/history/format";
import { isOfKind, type StoreEntry } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { isCurrentGame, journalEntries } from "./entries";
import { announceArchive, addToArchive } from "./archive";
import { store } from "./store";

const RECENT_MS = 3 * DAY_MS;
const COMPACT_FROM = 100;

function isOld([key, value]: StoreEntry): boolean {
  if (!isOfKind(GAMES, key, value) || isCurrentGame(key)) return false;
  return (value.finishedAt ?? Infinity) < Date.now() - RECENT_MS;
}

async function archiveOldGames(): Promise<void> {
  const { journal } = store;
  if (journal.keys(GAMES.prefix).length < COMPACT_FROM) return;
  const old = journalEntries(GAMES.prefix).filter(isOld);
  if (old.length < COMPACT_FROM || !(await addToArchive(old))) return;
  announceArchive();
  for (const [key, value] of old)
    if (journal.storedText(key) === JSON.stringify(value)) journal.storage.remove(STORAGE_PREFIX + key);
  // If Web Storage was full, the first announcement did not fit.
  announceArchive();
}

let compacting: Promise<void> | undefined;

/** Never fails: what it could not do is left for the next time. */
export function compactJournal(): Promise<void> {
  compacting ??= archiveOldGames()
    .catch(() => {})
    .then(() => (compacting = undefined));
  return compacting;
}
