import type { GameId } from "@/lib/games/game";
import { IMPORTED_TOTALS, IMPORTED_GAME, type ImportedTotals } from "@/lib/history/imported-totals";
import type { GameRecord } from "@/lib/history/record";
import { dailyStatistics, recordedResult, type Result, type Statistics } from "@/lib/history/statistics";
import type { Letters, Word } from "@/lib/letters/letters";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { listGames } from "./entries";
import { store } from "./store";
import { compactJournal } from "./compact";

/** An unfinished game has no result. */
export type Played = { record: GameRecord; result?: Result };
export type Results = {
  played: Played[];
  importedTotals: ImportedTotals[];
  statistics: Statistics;
  today: number;
};

async function loadRecords(locale: string, game: GameId): Promise<GameRecord[]> {
  const { games, isComplete } = await listGames(`${locale}/${game}/`);
  // Figures from a part of the games would be wrong.
  if (!isComplete) throw new Error("The older games could not be read.");
  void compactJournal();
  return games;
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
  const importedTotals =
    game === IMPORTED_GAME
      ? store.journal.list(IMPORTED_TOTALS).filter((totals) => totals.locale === locale)
      : [];
  const today = puzzleNumber(new Date());
  return {
    played,
    importedTotals,
    today,
    statistics: dailyStatistics(
      played.flatMap(({ result }) => result ?? []),
      today,
      importedTotals,
    ),
  };
}
