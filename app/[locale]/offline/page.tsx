// The service worker shows this page when the requested one is neither cached nor reachable.
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { translator } from "@/catalog/strings";
import type { LocaleParams } from "@/components/export/languages";
import { LanguagePage } from "@/components/export/language-page";
import { pageMetadata } from "@/components/export/metadata";
import { PageFrame } from "@/components/layout/page-frame";
import { pathTo } from "@/browser/site/paths";

export async function generateMetadata(props: LocaleParams): Promise<Metadata> {
  return { ...(await pageMetadata("offline", "site.offline", "site.offlineText")(props)), robots: "noindex" };
}

export default async function OfflinePage({ params }: LocaleParams): Promise<ReactNode> {
  const { locale } = await params;
  const t = translator(locale);
  return (
    <LanguagePage locale={locale}>
      <PageFrame page="" title={t("site.offline")} lead={t("site.offlineText")}>
        <a className="button button-main" href={pathTo(locale)}>
          {t("game.playToday")}
        </a>
      </PageFrame>
    </LanguagePage>
  );
}
