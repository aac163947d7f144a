"use client";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { GameChoice, useGameChoice } from "../layout/game-choice";
import { PageFrame } from "../layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { Calendar } from "./calendar";

export function ArchiveScreen(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [game, setGame] = useGameChoice();
  const { value: results, failed } = useResults(game);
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
