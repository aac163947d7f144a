"use client";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { playersSheets, type League } from "@/lib/league/alias";
import { clearLeague, readLeague } from "@/lib/league/league-store";
import type { Period } from "@/lib/league/period";
import type { ScoreSheet } from "@/lib/league/sheet";
import { GameChoice, useGameChoice } from "../layout/game-choice";
import { PageFrame } from "../layout/page-frame";
import { useLanguageName, useSite } from "../site/site";
import { store } from "@/browser/store/store";
import { useStored } from "../query/use-stored";
import { ChatPanel } from "./chat-panel";
import { ClearButton } from "./clear-button";
import { LanguageChoice } from "../layout/language-choice";
import { PlayersButton } from "./players-button";
import { Standings } from "./standings";

type Selection = Pick<ScoreSheet, "game" | "locale">;

const NO_LEAGUE: League = { sheets: [], aliases: [] };

function loadLeague(): League {
  return readLeague(store.journal);
}

/** The wanted game and language if they have results, else the nearest that do. */
function nearest(sheets: readonly ScoreSheet[], wanted: Selection): Selection {
  const inLanguage = sheets.filter(({ locale }) => locale === wanted.locale);
  const candidates = inLanguage.length > 0 ? inLanguage : sheets;
  return candidates.find(({ game }) => game === wanted.game) ?? candidates[0] ?? wanted;
}

export function LeagueScreen(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { value: stored = NO_LEAGUE } = useStored(["league"], loadLeague);
  const league = useMemo(() => playersSheets(stored), [stored]);
  const [asked, setAsked] = useGameChoice();
  const [chosen, setChosen] = useState<Selection>();
  const [period, setPeriod] = useState<Period>("all");
  const [reads, setReads] = useState(0);
  const [clears, setClears] = useState(0);
  const { game, locale } = chosen ?? nearest(league, { game: asked, locale: site.locale });
  const sheets = useMemo(
    () => league.filter((sheet) => sheet.game === game && sheet.locale === locale),
    [league, game, locale],
  );
  const nameOf = useLanguageName();

  function choose(selection: Selection): void {
    setChosen(selection);
    setAsked(selection.game);
  }

  function show(read: ScoreSheet[]): void {
    if (read.length > 0) choose(nearest(read, { game, locale }));
    setReads((count) => count + 1);
  }

  function clear(): void {
    store.change(clearLeague);
    setClears(clears + 1);
  }

  return (
    <PageFrame
      wide={league.length > 0}
      page="league"
      title={t("league.title")}
      lead={t("league.description")}
    >
      <div className="flex flex-col gap-3 *:flex *:min-w-0 *:flex-col *:gap-3 md:flex-row md:gap-6">
        <div className="md:flex-2">
          <ChatPanel key={clears} league={stored} onRead={show} />
        </div>
        {league.length > 0 && (
          <div className="md:flex-3">
            <GameChoice game={game} onChange={(next) => choose({ game: next, locale })} />
            <LanguageChoice
              locales={league.map((sheet) => sheet.locale)}
              locale={locale}
              onChange={(next) => choose(nearest(league, { game, locale: next }))}
            />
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
          </div>
        )}
      </div>
    </PageFrame>
  );
}
