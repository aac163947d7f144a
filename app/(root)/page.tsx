import type { Metadata } from "next";
import type { ReactNode } from "react";
import { translator } from "@/catalog/strings";
import { PREFERENCES_KEY } from "@/lib/history/preferences";
import { matchLocale } from "@/lib/language/match-locale";
import { FunctionSource, InlineScript } from "@/components/export/inline-script";
import { builtCodes, localeCodes } from "@/components/export/languages";
import { alternatesOf, ICONS, linkPreview } from "@/components/export/metadata";
import { LanguageLinksPage } from "@/components/export/language-links-page";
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

async function forward(
  base: string,
  key: string,
  offered: string[][],
  match: typeof matchLocale,
): Promise<void> {
  let played: string[] = [];
  try {
    played = [...JSON.parse(localStorage.getItem(key) ?? "{}").locales];
  } catch {
    // A first visit, or no storage: the browser's languages decide.
  }
  const bestOf = (languages: string[][]): string | undefined =>
    match([...played, ...navigator.languages], languages) ?? languages[0]?.[0];
  let locale = bestOf(offered);
  // Offline, the best language may be one that this device has never opened. The best cached one takes its place.
  if (navigator.serviceWorker?.controller && !(await fetch(`${base}/${locale}/`).catch(() => undefined))) {
    const pages = await Promise.all(
      offered.map(([code]) => caches.match(`${base}/${code}/`, { ignoreVary: true }).catch(() => undefined)),
    );
    locale = bestOf(offered.filter((_, index) => pages[index])) ?? locale;
  }
  location.replace(`${base}/${locale}${location.search}${location.hash}`);
}

export default function RootPage(): ReactNode {
  return (
    <>
      <InlineScript
        run={forward}
        args={[BASE_PATH, PREFERENCES_KEY, localeCodes(), new FunctionSource(matchLocale)]}
      />
      <LanguageLinksPage title={translator(builtCodes()[0])("site.language")} />
    </>
  );
}
