import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LessonProgress } from "@/browser/lessons/lesson-source";
import { isSolved, mistakeAt, type Lesson, type LessonKind } from "@/lib/lessons/lesson";
import { describeLetters } from "@/lib/letters/describe";
import { shownWord } from "@/lib/letters/shown-word";
import type { StringKey } from "@/lib/text/translate";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { PuzzleWord, withPuzzleWords } from "../site/puzzle-word";

/** Each lesson's task, and the rule of the game that it needs. */
const TEXTS = {
  zero: { task: "learn.tapBull", rule: "help.bull" },
  swap: { task: "learn.tapCow", rule: "help.cow" },
  place: { task: "learn.tapBull" },
  count: { task: "learn.tapOut" },
  repeat: { task: "learn.tapBull", rule: "help.repeats" },
} as const satisfies Record<LessonKind, { task: StringKey; rule?: StringKey }>;

/** The lesson's question and the answer to the last tap, or what it has shown. */
export function LessonText({ lesson, progress }: { lesson: Lesson; progress: LessonProgress }): ReactNode {
  const { t } = useTranslation();
  const { letters, settings, locale, ui } = useSite();
  const { kind, rows } = lesson;
  const { found, tapped } = progress;
  const status = useRef<HTMLDivElement>(null);
  // On a small screen the reply is below the edge.
  useEffect(() => void (tapped && status.current?.scrollIntoView({ block: "nearest" })), [tapped]);
  const texts = TEXTS[kind];
  const isDone = isSolved(lesson, found);
  const shown = (key: string): string => isolated(letters.capital(key));
  const values = {
    letter: shown(lesson.letter),
    other: shown(lesson.other ?? ""),
    row: rows.length - 1,
  };

  function reply(): string | undefined {
    if (isDone) return t(`learn.${kind}Done`, values);
    if (!tapped) return undefined;
    const mistake = mistakeAt(lesson, tapped.row, tapped.place);
    return mistake
      ? t(`learn.${mistake.reason}`, { letter: shown(mistake.letter), row: mistake.row + 1 })
      : t("learn.countMore", { letter: shown(rows[tapped.row]?.keys[tapped.place] ?? "") });
  }

  const text = reply();
  const note = ui === locale ? settings.note : describeLetters(settings.letters, t);
  return (
    <div>
      {!isDone && (
        <p>
          {withPuzzleWords(t(`learn.${kind}`, values))} <strong>{t(texts.task)}</strong>
        </p>
      )}
      <div ref={status} role="status" id="lesson-reply">
        {text && (
          <p className={isDone ? "font-semibold" : "bg-card mt-2 rounded-xl px-3 py-2"}>
            {withPuzzleWords(text)}
          </p>
        )}
      </div>
      {isDone ? (
        <p className="mt-2 text-sm">
          {t("result.word")}{" "}
          <PuzzleWord className="font-bold">{shownWord(lesson.answer, letters)}</PuzzleWord>
        </p>
      ) : (
        <p className="mt-2 text-sm empty:hidden">
          {[
            "rule" in texts && t(texts.rule),
            letters.hasClusters && t("help.clusters"),
            kind === "repeat" && note,
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
      )}
    </div>
  );
}
