// The tally of a player's whole history.
import type { StoreEntry } from "@/lib/history/kind";
import { GAMES } from "@/lib/history/record-merge";
import type { Tally } from "@/lib/history/tally";
import { mergeEntry } from "@/lib/transfer/entries";
import { archiveKeyOf, openArchive } from "./archive";
import { archiveTally, recount } from "./archive-tally";
import { OBJECT_STORE } from "./database";
import { journalEntries } from "./entries";
import { store } from "./store";

/** The archive's tally, and its own value for each of the entries. */
async function readArchive(entries: readonly StoreEntry[]): Promise<[Tally, unknown[]]> {
  const transaction = (await openArchive())?.transaction(OBJECT_STORE, "readwrite");
  if (!transaction) return [new Map(), []];
  // A failed read is reported by its request, and the write is only a cache.
  transaction.done.catch(() => {});
  const archive = transaction.store;
  const values = Promise.all(entries.map(([key]): Promise<unknown> => archive.get(archiveKeyOf(key))));
  return Promise.all([archiveTally(archive).then(({ tally }) => tally), values]);
}

async function readTally(): Promise<Tally> {
  // The journal first: a game that another tab moves in between is then seen twice, not missed.
  const recent = journalEntries(GAMES.prefix);
  const [tally, archived] = await readArchive(recent);
  recent.forEach(([key, value], index) =>
    recount(tally, archiveKeyOf(key), archived[index], mergeEntry(key, archived[index], value)),
  );
  return tally;
}

let latest: { changes: number; tally: Promise<Tally> } | undefined;

/** Read once for each state of the store. Rejects if the archive has games and cannot be read. */
export function loadTally(): Promise<Tally> {
  const changes = store.changes.getState();
  if (latest?.changes !== changes) latest = { changes, tally: readTally() };
  return latest.tally;
}
