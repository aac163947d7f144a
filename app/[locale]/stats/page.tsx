import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { StatsScreen } from "@/components/history/stats-screen";

export const generateMetadata = pageMetadata("stats", "stats.title", "stats.description");

export default async function StatsPage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage locale={(await params).locale} groups={["api", "data", "import", "league"]}>
      <StatsScreen />
    </LanguagePage>
  );
}
