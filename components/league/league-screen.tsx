"use client";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MAIN_GAME } from "@/lib/games/game";
import { playersSheets } from "@/lib/league/alias";
import { clearAliases } from "@/lib/league/alias-store";
import type { Period } from "@/lib/league/period";
import type { Sheet } from "@/lib/league/sheet";
import { clearLeague } from "@/lib/league/sheet-store";
import { GameChoice } from "../layout/game-choice";
import { PageFrame } from "../layout/page-frame";
import { useSite } from "../site/site";
import { deviceStorage } from "@/browser/store/storage";
import { ChatPanel } from "./chat-panel";
import { ClearButton } from "./clear-button";
import { PlayersButton } from "./players-button";
import { Standings } from "./standings";
import { refreshLeague, useLeague } from "./use-league";

type Selection = Pick<Sheet, "game" | "locale">;

/** The wanted game and language if they have results, else the nearest that do. */
function nearest(sheets: readonly Sheet[], wanted: Selection): Selection {
  const inLanguage = sheets.filter(({ locale }) => locale === wanted.locale);
  const candidates = inLanguage.length > 0 ? inLanguage : sheets;
  return candidates.find(({ game }) => game === wanted.game) ?? candidates[0] ?? wanted;
}

export function LeagueScreen(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const stored = useLeague();
  const league = useMemo(() => playersSheets(stored), [stored]);
  const [chosen, choose] = useState<Selection>();
  const [period, setPeriod] = useState<Period>("all");
  const [reads, setReads] = useState(0);
  const [clears, setClears] = useState(0);
  const { game, locale } = chosen ?? nearest(league, { game: MAIN_GAME, locale: site.locale });
  const sheets = useMemo(
    () => league.filter((sheet) => sheet.game === game && sheet.locale === locale),
    [league, game, locale],
  );
  const locales = [...new Set([...league.map((sheet) => sheet.locale), locale])];
  const nameOf = (code: string): string => site.languages.find((each) => each.code === code)?.name ?? code;

  function show(read: Sheet[]): void {
    if (read.length > 0) choose(nearest(read, { game, locale }));
    setReads((count) => count + 1);
  }

  function clear(): void {
    clearLeague(deviceStorage);
    clearAliases(deviceStorage);
    refreshLeague();
    setClears(clears + 1);
  }

  return (
    <PageFrame page="league" title={t("league.title")} lead={t("league.description")}>
      <ChatPanel key={clears} league={stored} onRead={show} />
      {league.length > 0 && (
        <>
          <GameChoice game={game} onChange={(next) => choose({ game: next, locale })} />
          {locales.some((code) => code !== site.locale) && (
            <select
              className="field"
              aria-label={t("site.language")}
              value={locale}
              onChange={({ target }) => choose(nearest(league, { game, locale: target.value }))}
            >
              {locales.map((code) => (
                <option key={code} value={code} lang={code}>
                  {nameOf(code)}
                </option>
              ))}
            </select>
          )}
          <Standings
            key={reads}
            sheets={sheets}
            subject={`${t(`${game}.name`)} (${nameOf(locale)})`}
            fileName={`wordherd-league-${locale}-${game}`}
            period={period}
            onPeriod={setPeriod}
          />
          <PlayersButton league={stored} />
          <ClearButton onClear={clear} />
        </>
      )}
    </PageFrame>
  );
}
