// Keeping the journal short. An entry leaves its place only once it is safe in the next, so an interruption
// at any point leaves at worst two copies, which merge.
import { STORAGE_PREFIX } from "@/lib/history/format";
import { isOfKind, type StoreEntry } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { CARRIED_PREFIX, unpack } from "@/lib/transfer/carried";
import { isCurrentGame, journalEntries, listEntries, takeEntries } from "./entries";
import { announceArchive, dropFromArchive, addToArchive } from "./archive";
import { store } from "./store";

const RECENT_MS = 3 * 86_400_000;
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
  // Storage that was full has room for the mark only now.
  announceArchive();
}

/** Takes in what an earlier release could only carry. */
async function unpackCarried(): Promise<void> {
  const readable = [...(await listEntries(CARRIED_PREFIX)).entries].filter(unpack);
  if (readable.length === 0 || !(await takeEntries(readable.flatMap((entry) => [unpack(entry) ?? entry]))))
    return;
  const keys = readable.map(([key]) => key);
  for (const key of keys) store.journal.storage.remove(STORAGE_PREFIX + key);
  await dropFromArchive(keys);
}

let compacting: Promise<void> | undefined;

/** Never fails: what it could not do is left for the next time. */
export function compactJournal(): Promise<void> {
  compacting ??= archiveOldGames()
    .then(unpackCarried)
    .catch(() => {})
    .then(() => (compacting = undefined));
  return compacting;
}
