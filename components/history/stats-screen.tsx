"use client";
import { useCallback, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import { dailyStatistics } from "@/lib/history/statistics";
import type { Settings } from "@/lib/language/settings";
import { createLetters } from "@/lib/letters/letters";
import { Calendar } from "./calendar";
import { loadLocales, removeBalances } from "@/browser/store/history";
import { loadResults, type Results } from "@/browser/store/results";
import { Figures } from "../result/figures";
import { GameChoice, useGameChoice } from "../layout/game-choice";
import { PageFrame } from "../layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { type Site } from "@/browser/site/site";
import { useStored } from "../site/use-stored";
import { Balances } from "./balances";
import { DeleteButton } from "./delete-button";
import { ExportPanel } from "./export-panel";
import { ImportPanel } from "./import-panel";
import { OtherGames } from "./other-games";

type View = { results: Results; locales: Set<string> };

async function loadView(site: Site, locale: string, game: GameId): Promise<View> {
  const settings =
    locale === site.locale
      ? site.settings
      : ((await (await fetch(pathTo(locale, "settings.json"))).json()) as Settings);
  const [results, locales] = await Promise.all([
    loadResults(locale, game, createLetters(locale, settings.letters)),
    loadLocales(),
  ]);
  return { results, locales };
}

export function StatsScreen(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const [game, setGame] = useGameChoice();
  const [locale, setLocale] = useState(site.locale);
  const [played, setPlayed] = useState(new Set<string>());
  const { value: view, failed } = useStored(
    useCallback(() => loadView(site, locale, game), [site, locale, game]),
  );
  if (view && view.locales !== played) setPlayed(view.locales);
  const languages = site.languages.filter(
    ({ code }) => code === site.locale || code === locale || played.has(code),
  );
  const gamePath = pathTo(locale, pageOf(game));

  return (
    <PageFrame page="stats" title={t("stats.title")}>
      <GameChoice game={game} onChange={setGame} />
      {languages.length > 1 && (
        <select
          className="field"
          aria-label={t("site.language")}
          value={locale}
          onChange={(event) => setLocale(event.target.value)}
        >
          {languages.map(({ code, name }) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      )}
      {failed && <p role="alert">{t(locale === site.locale ? "stats.failed" : "site.loadFailed")}</p>}
      <Figures statistics={view?.results.statistics ?? dailyStatistics([], 0)} pending={!view} game={game} />
      <div className="flex min-h-96 flex-col gap-3">
        {view && (
          <>
            <Balances balances={view.results.balances} onRemove={({ states }) => removeBalances(states)} />
            <Calendar results={view.results} gamePath={gamePath} monthsShown={1} />
            <OtherGames played={view.results.played} gamePath={gamePath} />
          </>
        )}
      </div>
      <ExportPanel />
      <ImportPanel
        shown={{ locale, game }}
        onImported={(focus) => {
          if (!focus) return;
          setGame(focus.game);
          setLocale(focus.locale);
          scrollTo({ top: 0 });
        }}
      />
      <DeleteButton />
    </PageFrame>
  );
}
