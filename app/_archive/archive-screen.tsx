"use client";
import { useCallback, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { loadResults } from "../_history/results";
import { GameChoice, useGameChoice } from "../_site/game-choice";
import { PageFrame } from "../_site/page-frame";
import { pageOf, pathTo } from "../_site/paths";
import { useSite } from "../_site/site";
import { useAsync } from "../_ui/use-async";
import { Calendar } from "./calendar";

export function ArchiveScreen(): ReactNode {
  const { t } = useTranslation();
  const { locale, letters } = useSite();
  const [game, setGame] = useGameChoice();
  const { value: results, failed } = useAsync(
    useCallback(() => loadResults(locale, game, letters), [locale, game, letters]),
  );
  return (
    <PageFrame page="archive" title={t("mode.archive")} lead={t("archive.description")}>
      <GameChoice game={game} onChange={setGame} />
      {failed && <p role="alert">{t("stats.failed")}</p>}
      {results && results.today < 1 && <p role="alert">{t("problem.clock")}</p>}
      {results && <Calendar results={results} gamePath={pathTo(locale, pageOf(game))} monthsShown={12} />}
    </PageFrame>
  );
}
