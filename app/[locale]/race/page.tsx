import type { ReactNode } from "react";
import { readExample } from "@/catalog/example";
import { readLanguage } from "@/catalog/folder";
import { LanguagePage } from "@/components/export/language-page";
import type { LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { RaceScreen } from "@/components/race/race-screen";

export const generateMetadata = pageMetadata("race", "race.title", "race.description");

export default async function RacePage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <LanguagePage locale={locale} groups={["race", "api"]}>
      <RaceScreen example={readExample(readLanguage(locale))} />
    </LanguagePage>
  );
}
