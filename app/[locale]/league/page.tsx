import type { ReactNode } from "react";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { LeagueScreen } from "@/components/league/league-screen";

export const generateMetadata = pageMetadata("league", "league.title", "league.description");

export default async function LeaguePage({ params }: LocaleParams): Promise<ReactNode> {
  return (
    <LanguagePage locale={(await params).locale} groups={["import", "league"]}>
      <LeagueScreen />
    </LanguagePage>
  );
}
