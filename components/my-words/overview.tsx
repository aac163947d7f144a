import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { startGoingOver } from "@/browser/my-words/navigation";
import { removeMyWord, storeWord } from "@/browser/my-words/stored";
import { formatNumber } from "@/lib/language/localize";
import type { MyWord } from "@/lib/my-words/my-word";
import { dueDay, dueWords, inDueOrder } from "@/lib/my-words/schedule";
import { useLoadedMeanings } from "../meanings/use-meanings";
import { useSite } from "../site/site";
import { useToday } from "../site/use-today";
import { DueRows } from "./due-rows";
import { SaveWords } from "./save-words";
import { UnsavedNotice } from "./unsaved-notice";
import { useMyWords } from "./use-my-words";
import { WordList } from "./word-list";

const PAGE = 25;

/** Definitions come in many files, so only those on the screen are loaded. They stay while more arrive. */
function useShownMeanings(words: readonly MyWord[]): ReturnType<typeof useLoadedMeanings> {
  const loaded = useLoadedMeanings(words.map(({ spelling }) => spelling));
  const [latest, setLatest] = useState(loaded);
  if (loaded && loaded !== latest) setLatest(loaded);
  return latest;
}

/** The page's list. A removed word keeps its row until the page is left, so that it can be put back. */
export function Overview(): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const today = useToday();
  const words = useMyWords();
  const [removed, setRemoved] = useState<MyWord[]>([]);
  const kept = useMemo(() => new Set(words.map(({ spelling }) => spelling)), [words]);
  const listed = useMemo(
    () => inDueOrder([...words, ...removed.filter(({ spelling }) => !kept.has(spelling))]),
    [words, removed, kept],
  );
  const dueCount = dueWords(words, today).length;
  const [due, later] = [dueWords(listed, today), listed.filter((word) => dueDay(word) > today)];
  const [dueLength, setDueLength] = useState(0);
  const [laterLength, setLaterLength] = useState(PAGE);
  const loaded = useShownMeanings([...due.slice(0, dueLength), ...later.slice(0, laterLength)]);

  function toggle(word: MyWord): void {
    if (!kept.has(word.spelling)) return storeWord(word);
    setRemoved([...removed.filter(({ spelling }) => spelling !== word.spelling), word]);
    removeMyWord(word);
  }
  const list = { today, kept, meanings: loaded?.meanings, onToggle: toggle };

  return (
    <>
      <UnsavedNotice />
      <section className="card flex flex-col gap-2" data-words={words.length} data-due={dueCount}>
        {dueCount > 0 ? (
          <>
            <h2 className="text-lg font-bold">{t("myWords.due", { number: formatNumber(dueCount, ui) })}</h2>
            <button data-action="go" className="button button-main" onClick={() => startGoingOver(locale)}>
              {t("myWords.go")}
            </button>
          </>
        ) : (
          <p className="font-semibold">{t(words.length > 0 ? "myWords.noneDue" : "myWords.empty")}</p>
        )}
        {due.length > 0 && (
          // Folded, since the due words are the answers.
          <details onToggle={() => setDueLength(dueLength || PAGE)}>
            <summary className="text-muted py-1.5 text-sm">{t("myWords.showDue")}</summary>
            <WordList words={due} length={dueLength} onMore={() => setDueLength(2 * dueLength)} {...list} />
          </details>
        )}
      </section>
      <DueRows today={today} />
      {later.length > 0 && (
        <div className="card py-0.5">
          <WordList
            words={later}
            length={laterLength}
            onMore={() => setLaterLength(2 * laterLength)}
            {...list}
          />
        </div>
      )}
      {loaded?.hasFailed && (
        <p role="alert" className="text-sm font-semibold">
          {t("meaning.failed")}
        </p>
      )}
      {words.length > 0 && <SaveWords words={words} />}
      {[...(loaded?.meanings.values() ?? [])].some(({ isModelWritten }) => isModelWritten) && (
        <p className="text-muted text-xs">{t("meaning.modelWritten")}</p>
      )}
    </>
  );
}
