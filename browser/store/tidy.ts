// Keeping the journal short. An entry leaves its place only once it is safe in the next, so an interruption
// at any point leaves at worst two copies, which merge.
import { STORAGE_PREFIX } from "@/lib/history/format";
import { isOfKind, type Entry } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import { CARRIED_PREFIX, unpack } from "@/lib/transfer/carried";
import { isCurrentGame, journalEntries, listEntries, takeEntries } from "./entries";
import { announceShelf, dropFromShelf, shelve } from "./shelf";
import { store } from "./store";

const RECENT_MS = 3 * 86_400_000;
const TIDY_FROM = 100;

function isOld([key, value]: Entry): boolean {
  if (!isOfKind(GAMES, key, value) || isCurrentGame(key)) return false;
  return (value.finishedAt ?? Infinity) < Date.now() - RECENT_MS;
}

async function shelveOldGames(): Promise<void> {
  const { journal } = store;
  if (journal.keys(GAMES.prefix).length < TIDY_FROM) return;
  const old = journalEntries(GAMES.prefix).filter(isOld);
  if (old.length < TIDY_FROM || !(await shelve(old))) return;
  announceShelf();
  for (const [key, value] of old)
    if (journal.storedText(key) === JSON.stringify(value)) journal.storage.remove(STORAGE_PREFIX + key);
  // Storage that was full has room for the mark only now.
  announceShelf();
}

/** Takes in what an earlier release could only carry. */
async function unpackCarried(): Promise<void> {
  const readable = [...(await listEntries(CARRIED_PREFIX)).entries].filter(unpack);
  if (readable.length === 0 || !(await takeEntries(readable.flatMap((entry) => [unpack(entry) ?? entry]))))
    return;
  const keys = readable.map(([key]) => key);
  for (const key of keys) store.journal.storage.remove(STORAGE_PREFIX + key);
  await dropFromShelf(keys);
}

let tidying: Promise<void> | undefined;

/** Never fails: what it could not do is left for the next time. */
export function tidy(): Promise<void> {
  tidying ??= shelveOldGames()
    .then(unpackCarried)
    .catch(() => {})
    .then(() => (tidying = undefined));
  return tidying;
}
