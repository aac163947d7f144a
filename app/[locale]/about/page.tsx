import type { ReactNode } from "react";
import { readLanguage } from "@/catalog/folder";
import { licensesOf } from "@/catalog/licenses/named";
import { hasText, TEXTS_ROUTE } from "@/catalog/licenses/texts";
import { isModelLabelled } from "@/catalog/provenance";
import type { LocaleParams } from "@/components/export/languages";
import { LanguagePage } from "@/components/export/language-page";
import { pageMetadata } from "@/components/export/metadata";
import { AboutScreen } from "@/components/about/about-screen";
import { pathTo } from "@/browser/site/paths";
import { aboutOf, readSiteFile } from "@/catalog/site-file";

export const generateMetadata = pageMetadata("about", "about.title", "about.lead");

export default async function AboutPage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  const language = readLanguage(locale);
  const licenses = licensesOf(language)
    .filter(hasText)
    .map((name) => ({ name, href: pathTo(TEXTS_ROUTE, `${name}.txt`) }));
  return (
    <LanguagePage locale={locale} groups={["about"]}>
      <AboutScreen
        ownText={aboutOf(readSiteFile(), locale)}
        isModelLabelled={isModelLabelled(language)}
        licenses={licenses}
      />
    </LanguagePage>
  );
}
