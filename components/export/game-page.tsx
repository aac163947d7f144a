import type { ReactNode } from "react";
import { readExample } from "@/catalog/example";
import { readLanguage } from "@/catalog/folder";
import type { GameId } from "@/lib/games/game";
import { RECORD_PREFIX } from "@/lib/history/record-store";
import { DAY_ZERO } from "@/lib/puzzle/calendar";
import { GameScreen } from "../game/game-overlay";
import { DRAFT_PREFIX } from "@/browser/store/saved-draft";
import { listenEarly } from "@/app/_keyboard/early-input";
import { dataFileName, pathTo } from "@/browser/site/paths";
import { dataOf } from "./data-files";
import { InlineScript } from "./inline-script";

/** A game, with what makes its first second count: the early script, and an early start for its words. */
export function GamePage({ locale, gameId }: { locale: string; gameId: GameId }): ReactNode {
  const { length, keyboards } = readLanguage(locale).settings;
  const byLetter = gameId === "wordguess";
  const set = byLetter ? "goals" : `words-${length}`;
  const words = pathTo(locale, "data", dataFileName(set, dataOf(locale).sets[set]?.hash ?? "", 0));
  const keys = {
    record: `${RECORD_PREFIX}${locale}/${gameId}/`,
    draft: `${DRAFT_PREFIX}${locale}/${gameId}/`,
  };
  return (
    <>
      <GameScreen gameId={gameId} example={readExample(readLanguage(locale))} />
      <InlineScript run={listenEarly} args={[keys, DAY_ZERO, !byLetter, keyboards[0].byPosition ?? {}]} />
      {/* One first paint, of a board that already takes keys, instead of several of a half-read page. */}
      <link rel="expect" href="#playable" blocking="render" />
      <template id="playable" />
      <link rel="preload" as="fetch" href={words} crossOrigin="anonymous" fetchPriority="low" />
    </>
  );
}
