import type { ReactNode } from "react";
import { translator } from "@/catalog/strings";
import { GAME_IDS } from "@/lib/game/game";
import type { LocaleParams } from "../../_build/languages";
import { pageMetadata } from "../../_build/metadata";
import { PageFrame } from "../../_site/page-frame";
import { pageOf, pathTo } from "../../_site/paths";

export const generateMetadata = pageMetadata("about", "about.title", "about.description");

export default async function AboutPage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  const t = translator(locale);
  return (
    <PageFrame page="about" title={t("about.title")} lead={t("about.description")}>
      <ul className="card flex flex-col gap-3">
        {GAME_IDS.map((game) => (
          <li key={game}>
            <a className="link" href={pathTo(locale, pageOf(game))}>
              {t(`${game}.name`)}
            </a>
            <p>{t(`${game}.description`)}</p>
          </li>
        ))}
      </ul>
      <p>{t("about.privacy")}</p>
      <p>{t("about.models")}</p>
      <a className="link self-start" href={pathTo(locale, "notice.txt")}>
        {t("about.sources")}
      </a>
    </PageFrame>
  );
}
