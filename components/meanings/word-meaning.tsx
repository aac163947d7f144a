import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { loadData } from "@/browser/words/load-data";
import { parseDefinitionPiece, pieceOf } from "@/lib/language/definitions";
import type { Word } from "@/lib/letters/letters";
import { queryClient } from "../query/client";
import { ReportButton } from "../site/report-button";
import { useSite } from "../site/site";

type Props = { word: Word; isGoal: boolean; isCompact?: boolean };

/** An answer, its definition where the language has one, and a link to its dictionary entry. */
export function WordMeaning({ word, isCompact, isGoal }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { spelling } = word;
  const pieces = site.sets.definitions?.pieces;
  const piece = pieces ? pieceOf(spelling, pieces) : undefined;
  const { data: definition } = useQuery(
    {
      queryKey: ["definitions", piece],
      queryFn: () => loadData(site, "definitions", parseDefinitionPiece, piece),
      enabled: piece !== undefined,
      select: (definitions) => definitions.get(spelling),
    },
    queryClient,
  );
  const isModelWritten = site.settings.definitions === "model";
  const wiktionary = site.settings.wiktionary ?? site.locale.split("-")[0];
  const entry = {
    href: `https://${wiktionary}.wiktionary.org/wiki/${encodeURIComponent(word.written ?? spelling)}`,
    target: "_blank",
    rel: "noreferrer",
  };
  const name = <strong translate="no">{spelling}</strong>;
  return (
    <>
      <p className={isCompact ? "mt-1 line-clamp-2 text-xs" : "mt-2 text-sm"}>
        {isCompact ? (
          <a {...entry} className="link" title={t("result.wiktionary")}>
            {name}
          </a>
        ) : (
          name
        )}{" "}
        {definition?.partOfSpeech && <i className="text-muted">{t(`speech.${definition.partOfSpeech}`)}</i>}{" "}
        {definition?.text}
        {definition && isModelWritten && (
          <small className="text-muted text-xs"> ({t("result.modelWritten")})</small>
        )}
      </p>
      <div className="text-muted flex flex-wrap justify-center gap-x-4 text-xs *:py-1 *:underline *:underline-offset-2">
        {!isCompact && <a {...entry}>{t("result.wiktionary")}</a>}
        {isGoal && (
          <ReportButton
            report={{ locale: site.locale, kind: "answer", word: spelling }}
            label={t("result.report")}
          />
        )}
      </div>
    </>
  );
}
