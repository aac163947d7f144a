import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasUnsavedWords } from "@/browser/my-words/stored";
import { useStoreValue } from "../site/use-store-value";

export function UnsavedNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    useStoreValue(hasUnsavedWords, false) && (
      <p role="alert" className="notice">
        {t("game.unsaved")}
      </p>
    )
  );
}
