import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Meaning } from "@/browser/words/meanings";
import type { Word } from "@/lib/letters/letters";
import { PuzzleWord } from "../site/puzzle-word";
import { ReportButton } from "../site/report-button";
import { useSite } from "../site/site";
import { SpeakButton } from "./speak-button";
import { useLoadedMeanings } from "./use-meanings";

const SMALL_LINKS = "text-muted flex flex-wrap gap-x-4 text-xs *:py-1 *:underline *:underline-offset-2";

function MeaningText({ meaning, isAnswer }: { meaning: Meaning; isAnswer?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {isAnswer && meaning.partOfSpeech && (
        <i className="text-muted">{t(`speech.${meaning.partOfSpeech}`)} </i>
      )}
      <bdi lang={meaning.language} data-meaning={isAnswer ? "" : undefined}>
        {meaning.text}
      </bdi>
    </>
  );
}

type AnswerProps = { word: Word; meaning?: Meaning; isGoal: boolean; children: ReactNode };

function Answer({ word, meaning, isGoal, children }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { locale, ui, settings } = useSite();
  const { spelling } = word;
  const wiktionary = ui === locale ? (settings.wiktionary ?? locale.split("-")[0]) : "en";
  return (
    <div className="py-1">
      <div className="flex items-center">
        <p className="min-w-0 flex-1 text-sm wrap-anywhere">
          <strong translate="no" className="mx-0.5 text-lg">
            <PuzzleWord>{spelling}</PuzzleWord>
          </strong>{" "}
          {meaning && <MeaningText meaning={meaning} isAnswer />}
        </p>
        <SpeakButton word={spelling} />
        {children}
      </div>
      <div className={SMALL_LINKS}>
        <a
          href={`https://${wiktionary}.wiktionary.org/wiki/${encodeURIComponent(word.written ?? spelling)}`}
          target="_blank"
          rel="noreferrer"
        >
          {t("result.wiktionary")}
        </a>
        {isGoal && (
          <ReportButton report={{ locale, kind: "answer", word: spelling }} label={t("result.report")} />
        )}
      </div>
    </div>
  );
}

type Props = {
  answers: readonly Word[];
  guesses?: readonly Word[];
  /** Whether the answers are the site's own, and so can be reported. */
  areGoals: boolean;
  /** What stands beside a word that has a meaning. */
  actionFor?: (spelling: string) => ReactNode;
};

/** What a game's answers mean, and those of its guesses that have a meaning. */
export function MeaningCard({ answers, guesses = [], areGoals, actionFor }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const spellings = [...new Set([...answers, ...guesses].map(({ spelling }) => spelling))];
  const { meanings, hasFailed } = useLoadedMeanings(spellings) ?? {};
  const explained = spellings.slice(answers.length).flatMap((spelling) => {
    const meaning = meanings?.get(spelling);
    return meaning ? { spelling, meaning } : [];
  });
  const isModelWritten = [...(meanings?.values() ?? [])].some((meaning) => meaning.isModelWritten);
  return (
    <div className="card divide-line divide-y py-1 ps-3 pe-1 text-start">
      {answers.map((word) => (
        <Answer key={word.spelling} word={word} meaning={meanings?.get(word.spelling)} isGoal={areGoals}>
          {meanings?.has(word.spelling) && actionFor?.(word.spelling)}
        </Answer>
      ))}
      {explained.length > 0 && (
        // Open only for learners: other players know the words that they typed.
        <details open={ui !== locale}>
          <summary className="text-muted py-1.5 text-xs">{t("meaning.guesses")}</summary>
          <ul>
            {explained.map(({ spelling, meaning }) => (
              <li key={spelling} data-guess-meaning={spelling} className="flex items-center">
                <p className="min-w-0 flex-1 py-1 text-sm wrap-anywhere">
                  <PuzzleWord className="mx-0.5 font-bold">{spelling}</PuzzleWord>{" "}
                  <MeaningText meaning={meaning} />
                </p>
                {actionFor?.(spelling)}
              </li>
            ))}
          </ul>
        </details>
      )}
      {(isModelWritten || hasFailed) && (
        <p className="text-muted py-1 text-xs">{t(hasFailed ? "meaning.failed" : "meaning.modelWritten")}</p>
      )}
    </div>
  );
}
