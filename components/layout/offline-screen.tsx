"use client";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { PageFrame } from "./page-frame";

export function OfflineScreen(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  return (
    <PageFrame page="" title={t("site.offline")} lead={t("site.offlineText")}>
      <a className="button button-main" href={pathTo(locale)}>
        {t("game.playToday")}
      </a>
    </PageFrame>
  );
}
