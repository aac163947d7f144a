import type { ReactNode } from "react";
import { readLanguage } from "@/catalog/folder";
import { licensesOf } from "@/catalog/licenses/named";
import { hasText, TEXTS_ROUTE } from "@/catalog/licenses/texts";
import { isModelLabelled } from "@/catalog/provenance";
import { translator } from "@/catalog/strings";
import type { LocaleParams } from "@/components/export/languages";
import { LanguagePage } from "@/components/export/language-page";
import { pageMetadata } from "@/components/export/metadata";
import { PageFrame } from "@/components/layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { SITE } from "@/lib/site/identity";
import { aboutOf, readSiteFile } from "@/catalog/site-file";

export const generateMetadata = pageMetadata("about", "about.title", "about.lead");

export default async function AboutPage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  const t = translator(locale);
  const ownText = aboutOf(readSiteFile(), locale);
  const modelNote = ownText.length > 0 ? "about.modelAnswers" : "about.models";
  const links = [
    { name: t("about.sources"), href: pathTo(locale, "notice.txt") },
    { name: t("about.lists"), href: pathTo("lists", `${locale}.zip`) },
    { name: t("about.software"), href: pathTo("software.txt") },
    ...licensesOf(readLanguage(locale))
      .filter(hasText)
      .map((name) => ({ name, href: pathTo(TEXTS_ROUTE, `${name}.txt`) })),
  ];
  return (
    <LanguagePage locale={locale}>
      <PageFrame wide page="about" title={t("about.title")} lead={t("about.lead")}>
        {ownText.map((paragraph, index) => (
          <p key={index} dir="auto" className="max-w-prose whitespace-pre-line">
            {paragraph}
          </p>
        ))}
        <ul className="grid grid-cols-1 gap-3 md:grid-cols-2">
          {SITE.games.map((game) => (
            <li key={game} className="card">
              <a className="link" href={pathTo(locale, pageOf(game))}>
                {t(`${game}.name`)}
              </a>
              <p className="text-muted">{t(`${game}.description`)}</p>
            </li>
          ))}
        </ul>
        <p>{t("about.private")}</p>
        <p>{t(isModelLabelled(readLanguage(locale)) ? modelNote : "about.ownList")}</p>
        <ul className="flex flex-wrap gap-2 *:max-w-full">
          {links.map(({ name, href }) => (
            <li key={href}>
              <a className="button text-sm wrap-anywhere" href={href}>
                {name}
              </a>
            </li>
          ))}
        </ul>
      </PageFrame>
    </LanguagePage>
  );
}
