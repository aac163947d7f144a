"use client";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { loadCommonWords, loadLessonWords } from "@/browser/lessons/load-words";
import { followAddress, visits } from "@/browser/lessons/navigation";
import { MAIN_GAME } from "@/lib/games/game";
import type { ExampleWords } from "@/lib/language/example";
import { usePage } from "../board/use-page";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { LearnFrame, Notice } from "./learn-frame";
import { LessonScreen } from "./lesson-screen";
import { RiddleOpener } from "./riddle-opener";

type Props = { example: ExampleWords; everyday: readonly string[] };

export function LearnScreen({ example, everyday }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const page = usePage(MAIN_GAME, example);
  const { place, count, today, isFresh = false } = useStore(visits);
  const common = useQuery(
    {
      queryKey: ["common-words", today],
      queryFn: place ? () => loadCommonWords(site, everyday, today) : skipToken,
    },
    queryClient,
  );
  const early = common.data;
  const words = useQuery(
    { queryKey: ["lesson-words", today], queryFn: early ? () => loadLessonWords(site, early) : skipToken },
    queryClient,
  );
  useEffect(followAddress, []);

  const failed = [common, words].find(({ isError }) => isError);
  const waiting = failed ? (
    <Notice place={place} text={t("game.wordsFailed")}>
      <button className="button button-main" onClick={() => void failed.refetch()}>
        {t("site.retry")}
      </button>
    </Notice>
  ) : (
    <LearnFrame place={place} />
  );
  if (!place || !early) return waiting;
  if ("lesson" in place)
    return (
      <LessonScreen
        key={count}
        page={page}
        vocabulary={words.data?.vocabulary ?? early}
        number={place.lesson}
        isFresh={isFresh}
        waiting={waiting}
      />
    );
  return words.data ? <RiddleOpener key={count} page={page} words={words.data} code={place.code} /> : waiting;
}
