import type { ReactNode } from "react";
import { toHtml } from "@/browser/board/markup";
import { pageFrom, type PageData } from "@/browser/board/page";
import { drawScreen } from "@/browser/board/screen";
import { isBoardString } from "@/lib/games/board-strings";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import { dayTemplates } from "@/lib/language/formats";
import { needsAllGoals } from "@/lib/puzzle/schedule";
import { GameOverlay } from "../game/game-overlay";
import { Opaque } from "../game/opaque";
import { GameTabs } from "../layout/game-tabs";
import { Header } from "../layout/header";
import { siteDataOf } from "./data-files";
import { InlineScript } from "./inline-script";
import { LanguagePage } from "./language-page";
import { exampleOf, stringsOf } from "./languages";
import { PrerenderNext } from "./prerender-next";
import { WordPreloads } from "./word-preloads";

function pageDataOf(locale: string, game: GameId): PageData {
  const strings = Object.entries(stringsOf(locale)).filter(([key]) => isBoardString(key, game));
  const site = siteDataOf(locale);
  // Only React shows what words mean.
  const sets = Object.entries(site.sets).filter(([name]) => !/^(definitions|meanings)/.test(name));
  return {
    ...site,
    sets: Object.fromEntries(sets),
    game,
    strings: Object.fromEntries(strings),
    example: exampleOf(locale),
    dates: dayTemplates(locale),
  };
}

/** Has the browser lay the board out while it waits for the script, and not after. */
function layOut(): void {
  document.body.getBoundingClientRect();
}

/** A game: its board as HTML, the script that plays it, and preload links for its word files. */
export function GamePage({ locale, gameId }: { locale: string; gameId: GameId }): ReactNode {
  const data = pageDataOf(locale, gameId);
  const { alphabet, fold, marks, syllables, telex, series } = data.settings.letters;
  const hasMarks = /\p{M}/u.test(JSON.stringify([alphabet, fold, marks]));
  const typesWords = DEFINITIONS[gameId].move === "word";
  const needsGoals = !typesWords || (needsAllGoals(gameId) && data.settings.otherLengths !== undefined);
  return (
    <LanguagePage locale={locale} groups={["data", "everybody"]}>
      <Opaque needs={(syllables ?? telex ?? series) ? "method" : hasMarks ? "marks" : "nothing"}>
        <div className={`page game-page ${data.settings.credit ? "game-credited" : ""}`}>
          <Header isGame />
          <GameTabs current={gameId} />
          <div
            className="contents"
            dangerouslySetInnerHTML={{ __html: toHtml(drawScreen(pageFrom(data))) }}
          />
        </div>
        <PrerenderNext />
        <InlineScript run={layOut} args={[]} />
        <script
          id="page-data"
          type="application/json"
          dangerouslySetInnerHTML={{ __html: JSON.stringify(data).replaceAll("<", "\\u003c") }}
        />
      </Opaque>
      {/* Holds the first paint back until the board takes keys. */}
      <link rel="expect" href="#playable" blocking="render" />
      <template id="playable" />
      <WordPreloads locale={locale} daily={typesWords} goals={needsGoals} />
      <GameOverlay gameId={gameId} />
    </LanguagePage>
  );
}
