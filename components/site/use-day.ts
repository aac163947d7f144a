import { useMemo } from "react";
import { store } from "@/browser/store/store";
import { slotOf, type Game, type GameId } from "@/lib/games/game";
import { gameOf, type GameRecord } from "@/lib/history/record";
import { isUntouched } from "@/lib/history/rollover";
import { recordedResult, type Result } from "@/lib/history/statistics";
import { useSite } from "./site";
import { useStoreValue } from "./use-store-value";
import { SITE } from "@/lib/site/identity";

/** `game` is set once it is started, and `result` once it is over. */
export type DayGame = { id: GameId; game?: Game; result?: Result };

/** The day's games in the order of the tabs. They are in the journal, so the first render has them. */
export function useDay(number: number): DayGame[] {
  const { locale, letters } = useSite();
  // As text, because a snapshot must be identical for as long as nothing changes.
  const snapshot = useStoreValue(
    () =>
      JSON.stringify(SITE.games.map((game) => store.game(slotOf({ locale, game, mode: "daily", number })))),
    "[]",
  );
  return useMemo(() => {
    const records = JSON.parse(snapshot) as (GameRecord | null)[];
    return SITE.games.map((id, index) => {
      const record = records[index];
      if (!record || isUntouched(record)) return { id };
      return { id, game: gameOf(record, letters), result: recordedResult(record, letters) };
    });
  }, [snapshot, letters]);
}

/** The day's games that are started and not over. */
export function useUnderway(number: number): GameId[] {
  return useDay(number).flatMap(({ id, game, result }) => (game && !result ? id : []));
}
