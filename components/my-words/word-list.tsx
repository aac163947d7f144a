import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Meaning } from "@/browser/words/meanings";
import { formatDate } from "@/lib/language/localize";
import type { MyWord } from "@/lib/my-words/my-word";
import { dueDay } from "@/lib/my-words/schedule";
import { startOfDay } from "@/lib/puzzle/calendar";
import { isolated } from "@/lib/text/isolated";
import { SpeakButton } from "../meanings/speak-button";
import { PuzzleWord } from "../site/puzzle-word";
import { useSite } from "../site/site";
import { onFirstTap } from "../ui/on-first-tap";

type Props = {
  words: readonly MyWord[];
  /** How many of them are shown. */
  length: number;
  onMore: () => void;
  today: number;
  /** The spellings of those that have not been removed. */
  kept: ReadonlySet<string>;
  meanings?: ReadonlyMap<string, Meaning>;
  /** Removes a word, or puts it back. */
  onToggle: (word: MyWord) => void;
};

export function WordList({ words, length, onMore, today, kept, meanings, onToggle }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();

  function whenDue(word: MyWord): string {
    const day = dueDay(word);
    if (day === Infinity) return t("myWords.learned");
    return day <= today ? t("today.title") : formatDate(startOfDay(day), ui, "day");
  }

  function row(word: MyWord): ReactNode {
    const { spelling } = word;
    const meaning = meanings?.get(spelling);
    const isKept = kept.has(spelling);
    const label = isKept ? t("myWords.remove", { word: isolated(spelling) }) : t("league.undo");
    return (
      <li key={spelling} data-word={spelling} className="flex items-center py-1.5">
        <div className="me-1 min-w-0 flex-1 wrap-anywhere">
          <div className="flex flex-wrap items-baseline justify-between gap-x-3">
            <PuzzleWord className={isKept ? "font-semibold" : "text-muted line-through"}>
              {spelling}
            </PuzzleWord>{" "}
            <span aria-live="polite" className="text-muted text-sm">
              {isKept ? whenDue(word) : t("myWords.removed")}
            </span>
          </div>
          {meaning && (
            <p className="text-muted text-sm">
              <bdi lang={meaning.language}>{meaning.text}</bdi>
            </p>
          )}
        </div>
        <SpeakButton word={spelling} />
        <button
          data-action={isKept ? "remove" : "undo"}
          className="icon-button text-muted -me-2"
          aria-label={label}
          title={label}
          onClick={onFirstTap(() => onToggle(word))}
        >
          {isKept ? <X size={18} /> : <Undo2 size={18} className="rtl:-scale-x-100" />}
        </button>
      </li>
    );
  }

  return (
    <>
      <ul className="divide-line divide-y">{words.slice(0, length).map(row)}</ul>
      {words.length > length && (
        <button className="button mb-2 w-full" onClick={onMore}>
          {t("stats.more")}
        </button>
      )}
    </>
  );
}
