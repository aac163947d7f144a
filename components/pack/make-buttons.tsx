import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Making } from "./use-making";

/** Submits the editor's form. */
export function MakeButtons({ making }: { making: Making }): ReactNode {
  const { t } = useTranslation();
  return (
    <button data-action="start" className={making.current ? "button" : "button button-main"}>
      {t("create.make")}
    </button>
  );
}
