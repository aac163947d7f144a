import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import { everydayWordsOf, exampleOf, type LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { WordPreloads } from "@/components/export/word-preloads";
import { LearnScreen } from "@/components/learn/learn-screen";

export const generateMetadata = pageMetadata("learn", "learn.title", "learn.description");

export default async function LearnPage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <LanguagePage locale={locale} groups={["learn", "import"]}>
      <WordPreloads locale={locale} daily goals />
      <LearnScreen example={exampleOf(locale)} everyday={everydayWordsOf(locale)} />
    </LanguagePage>
  );
}
