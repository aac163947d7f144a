import { useEffect, useRef, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { Page } from "@/browser/board/page";
import { lessonBoard } from "@/browser/lessons/lesson-board";
import { LessonSource } from "@/browser/lessons/lesson-source";
import { markDone } from "@/browser/lessons/progress";
import { moveAmongTiles } from "@/browser/input/arrow-keys";
import { placeAfter } from "@/lib/lessons/address";
import { isSolved, LESSON_KINDS } from "@/lib/lessons/lesson";
import { makeLesson } from "@/lib/lessons/make-lesson";
import type { CommonWords, Vocabulary } from "@/lib/lessons/vocabulary";
import { HostedBoard } from "../board/hosted-board";
import { MilestoneNote } from "../streak/milestone-note";
import { CoachCard } from "./coach-card";
import { LearnFrame, Notice } from "./learn-frame";
import { LessonText } from "./lesson-text";
import { PlaceLink } from "./place-link";

/** The board is as high as its rows, so that the coach's card is right under them. */
const SHORT_BOARD = "[&_.stage]:[container-type:inline-size] [&_.boards]:[--height:20rem]";

function GoOn({ number, takesFocus }: { number: number; takesFocus?: boolean }): ReactNode {
  const { t } = useTranslation();
  const link = useRef<HTMLAnchorElement>(null);
  const place = placeAfter(number);
  useEffect(() => void (takesFocus && link.current?.focus()), [takesFocus]);
  return (
    <PlaceLink
      ref={link}
      place={place}
      data-action="go"
      aria-describedby={takesFocus ? "lesson-reply" : undefined}
      className="button button-main"
    >
      {t("lesson" in place ? "today.goOn" : "learn.newRiddle")}
    </PlaceLink>
  );
}

function Playing({ page, source, number }: { page: Page; source: LessonSource; number: number }): ReactNode {
  const options = useMemo(() => lessonBoard(page, source), [page, source]);
  const progress = useStore(source.store);
  const isDone = isSolved(source.lesson, progress.found);
  useEffect(() => {
    if (isDone) markDone(number, source.id());
  }, [isDone, number, source]);
  // A board with nothing to type in does not listen to keys.
  useEffect(() => {
    addEventListener("keydown", moveAmongTiles);
    return () => removeEventListener("keydown", moveAmongTiles);
  }, []);
  return (
    <LearnFrame place={{ lesson: number }} status={isDone ? "won" : "playing"}>
      <div className="wide:grid grid-cols-2 items-start">
        <div className={SHORT_BOARD}>
          <HostedBoard source={source} options={options} isDone={isDone} hasHelp={false} />
        </div>
        <CoachCard actions={isDone && <GoOn number={number} takesFocus />}>
          <LessonText lesson={source.lesson} progress={progress} />
          <MilestoneNote by={source.id()} />
        </CoachCard>
      </div>
    </LearnFrame>
  );
}

type Props = {
  page: Page;
  vocabulary: CommonWords | Vocabulary;
  number: number;
  isFresh: boolean;
  /** Shown while a lesson needs the rest of the list. */
  waiting: ReactNode;
};

export function LessonScreen({ page, vocabulary, number, isFresh, waiting }: Props): ReactNode {
  const { t } = useTranslation();
  function open(): { tried: Props["vocabulary"]; source?: LessonSource } {
    const kind = LESSON_KINDS[number - 1];
    const lesson = kind && makeLesson(kind, vocabulary);
    const source = lesson && new LessonSource(page.locale, lesson);
    if (isFresh) source?.restart();
    return { tried: vocabulary, source };
  }
  const [{ tried, source }, setOpened] = useState(open);
  if (source) return <Playing page={page} source={source} number={number} />;
  if (tried !== vocabulary) setOpened(open());
  return "wide" in tried ? (
    <Notice place={{ lesson: number }} text={t("learn.none")}>
      <GoOn number={number} />
    </Notice>
  ) : (
    waiting
  );
}
