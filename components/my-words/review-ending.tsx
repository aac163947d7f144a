import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReviewSource } from "@/browser/my-words/source";
import { describeEnding } from "@/lib/games/describe";
import { formatDate } from "@/lib/language/localize";
import { dueDay } from "@/lib/my-words/schedule";
import { startOfDay } from "@/lib/puzzle/calendar";
import { SpeakButton } from "../meanings/speak-button";
import { useMeanings } from "../meanings/use-meanings";
import { PuzzleWord } from "../site/puzzle-word";
import { useSite } from "../site/site";

type Props = { source: ReviewSource; isLast: boolean; onNext: () => void };

/** The word with its whole meaning, and when it comes again. */
export function ReviewEnding({ source, isLast, onNext }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const next = useRef<HTMLButtonElement>(null);
  const [game, word] = [source.game(), source.word()];
  const meanings = useMeanings(word ? [word.spelling] : []);
  useEffect(() => next.current?.focus(), []);
  if (!game || !word) return null;
  const meaning = meanings?.get(word.spelling);
  const day = dueDay(word);
  return (
    <div className="mx-auto flex w-full max-w-lg flex-col gap-3 p-3 pb-10">
      <div id="word-ending" className="card flex flex-col gap-1 text-center wrap-anywhere">
        <h2 className="text-muted">{describeEnding(game, t)}</h2>
        <p className="flex items-center justify-center gap-1">
          <PuzzleWord className="text-2xl font-bold">{word.spelling}</PuzzleWord>
          <SpeakButton word={word.spelling} />
        </p>
        {meaning && (
          <p data-meaning lang={meaning.language} dir="auto">
            {meaning.text}
          </p>
        )}
        <p className="text-muted text-sm">
          {day === Infinity
            ? t("myWords.isLearned")
            : t("myWords.comesBack", { date: formatDate(startOfDay(day), ui, "day") })}
        </p>
      </div>
      <button
        ref={next}
        data-action="go"
        aria-describedby="word-ending"
        className="button button-main"
        onClick={onNext}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {t(isLast ? "myWords.finish" : "pack.next")}
      </button>
    </div>
  );
}
