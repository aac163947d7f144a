import { loadResults, type Results } from "@/browser/store/results";
import type { GameId } from "@/lib/games/game";
import { useSite } from "./site";
import { useStored } from "../query/use-stored";

/** The player's results of one game, in the page's language. */
export function useResults(game: GameId): { value?: Results; failed?: boolean } {
  const { locale, letters } = useSite();
  return useStored(["results", locale, game], () => loadResults(locale, game, letters));
}
