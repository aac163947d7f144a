"use client";
import { useDeferredValue, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { GameId } from "@/lib/games/game";
import { dailyStatistics } from "@/lib/history/statistics";
import { makeAddress } from "@/lib/puzzle/address";
import type { Focus } from "@/lib/transfer/import-focus";
import { Calendar } from "./calendar";
import { loadLocales, removeImportedTotals } from "@/browser/store/history";
import { loadResults, type Results } from "@/browser/store/results";
import { Figures } from "../result/figures";
import { GameChoice, queryFor, useGameChoice } from "../layout/game-choice";
import { LanguageChoice } from "../layout/language-choice";
import { PageFrame } from "../layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { type Site } from "@/browser/site/site";
import { useStored } from "../query/use-stored";
import { MilestonesCard } from "../streak/milestones-card";
import { ImportedTotalsList } from "./imported-totals-list";
import { DeleteButton } from "./delete-button";
import { ExportPanel } from "./export-panel";
import { ImportPanel } from "./import-panel";
import { loadSite } from "./load-site";
import { OtherGames } from "./other-games";
import { Overview } from "./overview";
import { place } from "./place";
import { ProgressCard } from "./progress-card";

type View = { language: Site; results: Results; locales: Set<string> };

async function loadView(site: Site, locale: string, game: GameId): Promise<View> {
  const language = await loadSite(site, locale);
  const [results, locales] = await Promise.all([loadResults(locale, game, language.letters), loadLocales()]);
  return { language, results, locales };
}

export function StatsScreen(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const [game, setGame] = useGameChoice();
  const locale = useStore(place, (state) => state.locale ?? site.locale);
  const [played, setPlayed] = useState<Set<string>>();
  const { value: view, failed } = useStored(["statistics", locale, game], () => loadView(site, locale, game));
  // The figures are painted before the chart and the calendar are drawn.
  const hasShownFigures = useDeferredValue(view !== undefined);
  if (view && view.locales !== played) setPlayed(view.locales);
  const locales = site.languages
    .map(({ code }) => code)
    .filter((code) => code === site.locale || code === locale || played?.has(code));
  const gamePath = pathTo(locale, pageOf(game));

  function show(focus: Focus | undefined): void {
    if (!focus) return;
    setGame(focus.game);
    place.setState({ locale: focus.locale });
    scrollTo({ top: 0 });
  }

  return (
    <PageFrame wide page="stats" title={t("stats.title")}>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
        <GameChoice game={game} onChange={setGame} />
        <LanguageChoice
          locales={locales}
          locale={locale}
          onChange={(code) => place.setState({ locale: code })}
        />
        <div className="flex min-h-80 min-w-0 flex-col gap-3 md:col-start-1 md:*:last:grow">
          {failed && <p role="alert">{t(locale === site.locale ? "stats.failed" : "site.loadFailed")}</p>}
          <Figures
            statistics={view?.results.statistics ?? dailyStatistics([], 0)}
            pending={!view}
            game={game}
          />
          {view && hasShownFigures && (
            <>
              <ImportedTotalsList
                importedTotals={view.results.importedTotals}
                onRemove={({ states }) => removeImportedTotals(states)}
              />
              <ProgressCard language={view.language} results={view.results} />
            </>
          )}
        </div>
        <div className="flex min-h-96 min-w-0 flex-col gap-3 md:*:first:grow">
          {view && hasShownFigures && (
            <>
              <Calendar results={view.results} gamePath={gamePath} monthsShown={1} />
              <div className="flex flex-wrap gap-2 *:max-w-full *:flex-1">
                <a className="button button-main" href={gamePath}>
                  {t("help.play")}
                </a>
                <a className="button" href={gamePath + makeAddress({ mode: "practice" })}>
                  {t("mode.practice")}
                </a>
                <a className="button" href={pathTo(locale, "archive") + queryFor(game)}>
                  {t("mode.archive")}
                </a>
              </div>
              <OtherGames played={view.results.played} gamePath={gamePath} />
            </>
          )}
        </div>
      </div>
      {/* IndexedDB would count every game for the milestones before it read those of the figures. */}
      <MilestonesCard isWaiting={!played && !failed} />
      {played && played.size > 0 && <Overview shown={{ locale, game }} onChoose={show} />}
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
        <ExportPanel />
        <ImportPanel shown={{ locale, game }} onImported={show} />
      </div>
      <DeleteButton />
    </PageFrame>
  );
}
