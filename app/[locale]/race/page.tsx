import type { ReactNode } from "react";
import { BeforeReact } from "@/components/export/before-react";
import { LanguagePage } from "@/components/export/language-page";
import { exampleOf, type LocaleParams } from "@/components/export/languages";
import { pageMetadata } from "@/components/export/metadata";
import { RaceScreen } from "@/components/race/race-screen";
import { RACE_ROUTES } from "@/lib/protocol/races";

export const generateMetadata = pageMetadata("race", "race.title", "race.description");

export default async function RacePage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  return (
    <LanguagePage locale={locale} groups={["race", "api"]}>
      <BeforeReact invitation={{ route: RACE_ROUTES.preview, field: "invitation", prefix: "#" }} />
      <RaceScreen example={exampleOf(locale)} />
    </LanguagePage>
  );
}
