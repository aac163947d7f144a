import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

export function GiveUpButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <button data-open="give-up" className="tool" aria-label={t("game.giveUp")} title={t("game.giveUp")}>
      <Flag size={20} />
    </button>
  );
}
