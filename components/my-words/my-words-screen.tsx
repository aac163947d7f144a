"use client";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { followAddress, shown } from "@/browser/my-words/navigation";
import type { ExampleWords } from "@/lib/language/example";
import { REVIEW_GAME } from "@/lib/my-words/review";
import { usePage } from "../board/use-page";
import { PageFrame } from "../layout/page-frame";
import { useSite } from "../site/site";
import { Overview } from "./overview";
import { ReviewScreen } from "./review-screen";

export function MyWordsScreen({ example }: { example: ExampleWords }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const page = usePage(REVIEW_GAME, example);
  const place = useStore(shown);
  useEffect(() => followAddress(site.locale), [site.locale]);
  if (typeof place === "object")
    return <ReviewScreen key={`${place.spelling} ${place.at} ${site.ui}`} page={page} turn={place} />;
  return (
    <PageFrame page="words" title={t("myWords.title")} lead={t("myWords.description")}>
      {place && <Overview />}
    </PageFrame>
  );
}
