// A player's whole history, over both stores: Web Storage for recent games, and the shelf for the rest.
import { bestRecords, type Additions, type History } from "@/lib/transfer/backup";
import { readBalances, writeBalance } from "@/lib/history/balance-store";
import { better, type GameRecord } from "@/lib/history/record";
import { slotOf } from "@/lib/games/game";
import { addToLeague, readLeague } from "@/lib/league/sheet-store";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { deviceStorage, records } from "./storage";
import { store } from "./store";
import { shelve, shelvedLocales, shelvedRecords } from "./shelf";

const RECENT_MS = 3 * 86_400_000;
const TIDY_FROM = 100;

/** Moves old finished games to the shelf. Each leaves Web Storage only once the shelf has it. */
async function tidy(): Promise<void> {
  const old = records.list().filter(({ finishedAt = Infinity }) => finishedAt < Date.now() - RECENT_MS);
  if (old.length < TIDY_FROM || !(await shelve(old))) return;
  for (const record of old) {
    if (JSON.stringify(records.read(slotOf(record))) === JSON.stringify(record))
      records.remove(slotOf(record));
  }
}

/** The games whose slot starts so: `en/colors/`, or all. */
export async function loadRecords(slotPrefix = ""): Promise<GameRecord[]> {
  // Web Storage first: a game that another tab moves in between is then seen twice, not missed.
  const all = bestRecords([...records.list(slotPrefix), ...(await shelvedRecords(slotPrefix))]);
  tidy().catch(() => {});
  return all;
}

export async function loadLocales(): Promise<Set<string>> {
  const recent = [...records.list(), ...readBalances(deviceStorage)].map(({ locale }) => locale);
  return new Set([...recent, ...(await shelvedLocales())]);
}

export async function loadHistory(): Promise<History> {
  return {
    games: await loadRecords(),
    balances: readBalances(deviceStorage),
    league: readLeague(deviceStorage),
    preferences: store.preferences(),
  };
}

/** Returns whether all was saved. Nothing that was here is lost either way. */
export async function addToHistory({
  games,
  balances,
  league,
  preferences: settings,
}: Additions): Promise<boolean> {
  const shelved = games.length === 0 || (await shelve(games).catch(() => false));
  // An open tab looks only in Web Storage, and may have played on since the preview.
  const today = puzzleNumber(new Date());
  const isWanted = (record: GameRecord): boolean =>
    !shelved ||
    Math.abs(today - (record.number ?? Infinity)) <= 1 ||
    records.read(slotOf(record)) !== undefined;
  const unsaved = games
    .filter(isWanted)
    .filter((record) => !records.write(better(records.read(slotOf(record)), record)));
  if (!shelved && unsaved.length > 0) return false;
  store.changePreferences(settings);
  return (
    balances.every((balance) => writeBalance(deviceStorage, balance)) && addToLeague(deviceStorage, league)
  );
}
