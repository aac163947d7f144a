import type { Metadata } from "next";
import type { ReactNode } from "react";
import { translator } from "@/catalog/strings";
import { PREFERENCES_KEY } from "@/lib/history/preferences";
import { matchLocale } from "@/lib/language/match-locale";
import { InlineScript, Source } from "@/components/export/inline-script";
import { builtCodes, localeCodes } from "@/components/export/languages";
import { alternatesOf, ICONS, linkPreview } from "@/components/export/metadata";
import { Signpost } from "@/components/export/signpost";
import { BASE_PATH } from "@/browser/site/paths";
import { HOME_GAME, SITE } from "@/lib/site/identity";

export function generateMetadata(): Metadata {
  const description = translator(builtCodes()[0])(`${HOME_GAME}.description`);
  return {
    title: SITE.name,
    description,
    ...linkPreview(SITE.name, description),
    icons: ICONS,
    alternates: { languages: alternatesOf("") },
  };
}

function forward(base: string, key: string, offered: string[][], match: typeof matchLocale): void {
  let played: string[] = [];
  try {
    played = [...JSON.parse(localStorage.getItem(key) ?? "{}").locales];
  } catch {
    // A first visit, or no storage: the browser's languages decide.
  }
  const locale = match([...played, ...navigator.languages], offered) ?? offered[0]?.[0];
  location.replace(`${base}/${locale}${location.search}${location.hash}`);
}

export default function RootPage(): ReactNode {
  return (
    <>
      <InlineScript
        run={forward}
        args={[BASE_PATH, PREFERENCES_KEY, localeCodes(), new Source(matchLocale)]}
      />
      <Signpost title={translator(builtCodes()[0])("site.language")}>{null}</Signpost>
    </>
  );
}
