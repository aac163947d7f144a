import type { GameId } from "@/lib/games/game";
import { BALANCES, IMPORTED_GAME, type Balance } from "@/lib/history/balance";
import { isOfKind } from "@/lib/history/kind";
import type { GameRecord } from "@/lib/history/record";
import { GAMES } from "@/lib/history/record-merge";
import { dailyStatistics, recordedResult, type Result, type Statistics } from "@/lib/history/statistics";
import type { Letters, Word } from "@/lib/letters/letters";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { listEntries } from "./entries";
import { store } from "./store";
import { tidy } from "./tidy";

/** An unfinished game has no result. */
export type Played = { record: GameRecord; result?: Result };
export type Results = { played: Played[]; balances: Balance[]; statistics: Statistics; today: number };

async function loadRecords(locale: string, game: GameId): Promise<GameRecord[]> {
  const { entries, isWhole } = await listEntries(`${GAMES.prefix}${locale}/${game}/`);
  // Figures from a part of the games would be wrong.
  if (!isWhole) throw new Error("The older games could not be read.");
  void tidy();
  return [...entries].flatMap(([key, json]) => (isOfKind(GAMES, key, json) ? json : []));
}

/** All that is known of one game in one language. */
export async function loadResults(locale: string, game: GameId, letters: Letters): Promise<Results> {
  // Years of games use the same words again and again.
  const words = new Map<string, Word>();
  function read(spelling: string): Word {
    const word = words.get(spelling) ?? letters.read(spelling);
    words.set(spelling, word);
    return word;
  }
  const played = (await loadRecords(locale, game)).map((record) => ({
    record,
    result: recordedResult(record, { read }),
  }));
  const balances =
    game === IMPORTED_GAME ? store.journal.list(BALANCES).filter((balance) => balance.locale === locale) : [];
  const today = puzzleNumber(new Date());
  return {
    played,
    balances,
    today,
    statistics: dailyStatistics(
      played.flatMap(({ result }) => result ?? []),
      today,
      balances,
    ),
  };
}
