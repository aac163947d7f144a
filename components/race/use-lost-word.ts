import { useEffect } from "react";
import { keepLostWord } from "@/browser/my-words/stored";
import type { RaceView } from "@/lib/race/view";

/** Puts the word of a round that the racer played and lost into My words, unless it is a pack's. */
export function useLostWord({ locale, pack, round, rows, seat }: RaceView): void {
  const progress = rows.find((row) => row.seat === seat)?.progress;
  const isLost = !pack && progress !== undefined && progress.moves > 0 && progress.outcome !== "won";
  const { word: spelling, startsAt } = round ?? {};
  useEffect(() => {
    if (isLost && spelling && startsAt) keepLostWord({ locale, spelling }, startsAt);
  }, [isLost, locale, spelling, startsAt]);
}
