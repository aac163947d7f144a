// The journal and the archive as one set of entries: listing them, and merging in those of a file or another device.
import { STORAGE_PREFIX } from "@/lib/history/format";
import type { Journal } from "@/lib/history/journal";
import { isTombstone, isOfKind, type StoreEntry } from "@/lib/history/kind";
import type { GameRecord } from "@/lib/history/record";
import { GAMES } from "@/lib/history/record-merge";
import { isInProgress } from "@/lib/history/rollover";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { kindOf, mergeEntries, isPortable } from "@/lib/transfer/entries";
import { announceArchive, belongsInArchive, addToArchive, archivedEntries } from "./archive";
import { store } from "./store";

/** Characters of Web Storage that an import must leave free for future games, if there is no archive. */
const RESERVE = 100_000;
/** Up to this many games from one sync are probably being played now, so they also go into the journal. */
const LIVE_GAMES = 10;

/** `isComplete` is false if the archive could not be read. */
export type Listing = { entries: Map<string, unknown>; isComplete: boolean };

export function journalEntries(prefix: string): StoreEntry[] {
  return store.journal.keys(prefix).map((key) => [key, store.journal.get(key)]);
}

/** Damaged values too, each of which loses to any other of its key. */
async function readEntries(prefix: string): Promise<{ entries: StoreEntry[]; isComplete: boolean }> {
  // The journal first: a game that another tab moves in between is then seen twice, not missed.
  const recent = journalEntries(prefix);
  const archived =
    prefix === "" || belongsInArchive(prefix) ? await archivedEntries(prefix).catch(() => {}) : [];
  return { entries: [...mergeEntries([...recent, ...(archived ?? [])])], isComplete: Boolean(archived) };
}

/** Every entry, including deletion markers and values from a newer release. */
export async function listEntries(): Promise<Listing> {
  const { entries, isComplete } = await readEntries("");
  return { entries: new Map(entries.filter(isPortable)), isComplete };
}

/** The readable games whose slots start so. */
export async function listGames(start = ""): Promise<{ games: GameRecord[]; isComplete: boolean }> {
  const { entries, isComplete } = await readEntries(GAMES.prefix + start);
  return { games: entries.flatMap(([key, json]) => (isOfKind(GAMES, key, json) ? json : [])), isComplete };
}

/** Yesterday's, today's or, for a player who has flown west, tomorrow's. */
export function isCurrentGame(key: string): boolean {
  return Math.abs(Number(key.split("/")[2]) - puzzleNumber(new Date())) <= 1;
}

function isBegunPractice([key, value]: StoreEntry): boolean {
  return key.includes("/practice-") && isOfKind(GAMES, key, value) && isInProgress(value);
}

/** Writes all of the entries if that leaves the reserve free. Otherwise rolls back. */
function saveAll(journal: Journal, entries: readonly StoreEntry[]): boolean {
  const { storage } = journal;
  const before = new Map<string, string | undefined>();
  const probe = "wordherd-reserve";
  const fits =
    entries.every(([key, value]) => {
      before.set(STORAGE_PREFIX + key, journal.storedText(key));
      return journal.save(kindOf(key), key, value);
    }) && storage.store(probe, " ".repeat(RESERVE));
  storage.remove(probe);
  if (fits) return true;
  for (const [key, text] of before) if (text === undefined) storage.remove(key);
  for (const [key, text] of before) if (text !== undefined) storage.store(key, text);
  return false;
}

type TakeOptions = {
  /** Writes that are part of the same change. */
  writeMore?: (journal: Journal) => boolean;
  /** They come from the server, so sync need not send them. */
  isSynced?: boolean;
};

/**
 * Merges foreign entries in, and returns whether all were saved. If neither the archive nor the journal fits the games, they are refused
 * together, and then nothing changes.
 */
export async function takeEntries(
  foreign: readonly StoreEntry[],
  { writeMore = () => true, isSynced = false }: TakeOptions = {},
): Promise<boolean> {
  const entries = [...mergeEntries(foreign.filter(isPortable))];
  const bulk = entries.filter(([key]) => belongsInArchive(key));
  const isArchived = bulk.length > 0 && (await addToArchive(bulk, isSynced));
  return store.change((journal) => {
    if (bulk.length > 0 && !isArchived && !saveAll(journal, bulk)) return false;
    if (bulk.length > 0) journal.revision++;
    if (isArchived) announceArchive();
    // The board looks only in the journal. It may have played on meanwhile, or show a game of another device.
    const isLive = isSynced && bulk.length <= LIVE_GAMES;
    const isWanted = ([key, value]: StoreEntry): boolean =>
      !belongsInArchive(key) ||
      (isSynced && isBegunPractice([key, value])) ||
      (isArchived && (isLive || isCurrentGame(key) || isTombstone(value) || journal.get(key) !== undefined));
    const saved = entries.filter(isWanted).map(([key, value]) => journal.write(kindOf(key), key, value));
    return writeMore(journal) && saved.every(Boolean);
  });
}
