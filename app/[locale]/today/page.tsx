import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { TodayScreen } from "@/components/today/today-screen";

export const generateMetadata = pageMetadata("today", "today.title", "today.description");

export default async function TodayPage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage
      locale={(await params).locale}
      groups={["api", "reminder", "pack.progress", "myWords.due", "myWords.noneDue"]}
    >
      <TodayScreen />
    </LanguagePage>
  );
}
