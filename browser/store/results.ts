import type { GameId } from "@/lib/games/game";
import { IMPORTED_GAME, type Balance } from "@/lib/history/balance";
import { readBalances } from "@/lib/history/balance-store";
import { gameOf, type GameRecord } from "@/lib/history/record";
import { dailyStatistics, resultOf, type Result, type Statistics } from "@/lib/history/statistics";
import type { Letters, Word } from "@/lib/letters/letters";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { deviceStorage } from "./storage";
import { loadRecords } from "./history";

/** An unfinished game has no result. */
export type Played = { record: GameRecord; result?: Result };
export type Results = { played: Played[]; balances: Balance[]; statistics: Statistics; today: number };

/** All that is known of one game in one language. */
export async function loadResults(locale: string, game: GameId, letters: Letters): Promise<Results> {
  // Years of games use the same words again and again.
  const words = new Map<string, Word>();
  function read(spelling: string): Word {
    const word = words.get(spelling) ?? letters.read(spelling);
    words.set(spelling, word);
    return word;
  }
  const played = (await loadRecords(`${locale}/${game}/`)).map((record) => ({
    record,
    result: resultOf(gameOf(record, { read })),
  }));
  const balances =
    game === IMPORTED_GAME ? readBalances(deviceStorage).filter((balance) => balance.locale === locale) : [];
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
