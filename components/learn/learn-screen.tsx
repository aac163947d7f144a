"use client";
import { useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { loadLessonWords } from "@/browser/lessons/load-words";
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
  const words = useQuery(
    {
      queryKey: ["lesson-words", today],
      queryFn: () => loadLessonWords(site, everyday, today),
      enabled: place !== undefined,
    },
    queryClient,
  );
  useEffect(followAddress, []);

  if (words.isError)
    return (
      <Notice place={place} text={t("game.wordsFailed")}>
        <button className="button button-main" onClick={() => void words.refetch()}>
          {t("site.retry")}
        </button>
      </Notice>
    );
  if (!place || !words.data) return <LearnFrame place={place} />;
  return "lesson" in place ? (
    <LessonScreen key={count} page={page} words={words.data} number={place.lesson} isFresh={isFresh} />
  ) : (
    <RiddleOpener key={count} page={page} words={words.data} code={place.code} />
  );
}
