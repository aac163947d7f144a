import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { PageFrame } from "../layout/page-frame";
import { useSite } from "../site/site";

export function RaceFrame({ wide, children }: { wide?: boolean; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <PageFrame page="race" title={t("race.title")} lead={t("race.description")} wide={wide}>
      {children}
    </PageFrame>
  );
}

export function RaceGone(): ReactNode {
  const { t } = useTranslation();
  return (
    <RaceFrame>
      <div className="card flex flex-col gap-3">
        <p role="alert">{t("race.gone")}</p>
        <a className="button button-main" href={pathTo(useSite().locale, "race")}>
          {t("race.start")}
        </a>
      </div>
    </RaceFrame>
  );
}
