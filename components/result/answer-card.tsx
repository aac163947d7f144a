import { useCallback, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { parseDefinitionPiece, pieceOf } from "@/lib/language/definitions";
import { loadData } from "@/browser/words/load-data";
import { useSite } from "../site/site";
import { useAsync } from "../ui/use-async";

/** The answer, its definition where the language has one, and the way to its dictionary entry. */
export function AnswerCard({ spelling }: { spelling: string }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { value: definition } = useAsync(
    useCallback(async () => {
      const pieces = site.sets.definitions?.pieces;
      return pieces
        ? (await loadData(site, "definitions", parseDefinitionPiece, pieceOf(spelling, pieces))).get(spelling)
        : undefined;
    }, [site, spelling]),
  );
  const wiktionary = site.settings.wiktionary ?? site.locale.split("-")[0];
  return (
    <div className="card py-3">
      <p>
        <span className="sr-only">{t("result.word")} </span>
        <strong translate="no" className="text-2xl">
          {spelling}
        </strong>{" "}
        {definition?.partOfSpeech && (
          <i className="text-muted text-sm">{t(`speech.${definition.partOfSpeech}`)}</i>
        )}
      </p>
      {definition && <p className="text-sm">{definition.text}</p>}
      <a
        className="link text-muted inline-block py-0.5 text-sm font-normal"
        href={`https://${wiktionary}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`}
        target="_blank"
        rel="noreferrer"
      >
        {t("result.wiktionary")}
      </a>
    </div>
  );
}
