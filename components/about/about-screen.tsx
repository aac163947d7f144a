"use client";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pageOf, pathTo } from "@/browser/site/paths";
import { SITE } from "@/lib/site/identity";
import { PageFrame } from "../layout/page-frame";
import { useSite } from "../site/site";

/** `ownText` is what the site's owner has written. */
type Props = { ownText: string[]; isModelLabelled: boolean; licenses: { name: string; href: string }[] };

export function AboutScreen({ ownText, isModelLabelled, licenses }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const modelNote = ownText.length > 0 ? "about.modelAnswers" : "about.models";
  const links = [
    { name: t("about.sources"), href: pathTo(locale, "notice.txt") },
    { name: t("about.lists"), href: pathTo("lists", `${locale}.zip`) },
    { name: t("about.software"), href: pathTo("software.txt") },
    ...licenses,
  ];
  return (
    <PageFrame wide page="about" title={t("about.title")} lead={t("about.lead")}>
      {ownText.map((paragraph, index) => (
        <p key={index} dir="auto" lang={locale} className="max-w-prose whitespace-pre-line">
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
      <p>{t(isModelLabelled ? modelNote : "about.ownList")}</p>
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
  );
}
