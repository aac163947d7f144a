"use client";
import { useCallback, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { loadResults } from "@/browser/store/results";
import { GameChoice, useGameChoice } from "../layout/game-choice";
import { PageFrame } from "../layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { useStored } from "../site/use-stored";
import { Calendar } from "./calendar";

export function ArchiveScreen(): ReactNode {
  const { t } = useTranslation();
  const { locale, letters } = useSite();
  const [game, setGame] = useGameChoice();
  const { value: results, failed } = useStored(
    useCallback(() => loadResults(locale, game, letters), [locale, game, letters]),
  );
  return (
    <PageFrame wide page="archive" title={t("mode.archive")} lead={t("archive.description")}>
      <div className="max-w-lg">
        <GameChoice game={game} onChange={setGame} />
      </div>
      {failed && <p role="alert">{t("stats.failed")}</p>}
      {results && results.today < 1 && <p role="alert">{t("problem.clock")}</p>}
      {results && <Calendar results={results} gamePath={pathTo(locale, pageOf(game))} monthsShown={12} />}
    </PageFrame>
  );
}
