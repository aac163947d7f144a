import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PageFrame } from "../layout/page-frame";

export function PackFrame({ wide, children }: { wide?: boolean; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <PageFrame page="pack" title={t("pack.title")} lead={t("pack.description")} wide={wide}>
      {children}
    </PageFrame>
  );
}
