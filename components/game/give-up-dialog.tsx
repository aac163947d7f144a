import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../ui/dialog";

export function GiveUpDialog({
  onGiveUp,
  onClose,
}: {
  onGiveUp: () => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  function giveUp(): void {
    onClose();
    onGiveUp();
  }
  return (
    <Dialog title={t("game.giveUp")} onClose={onClose}>
      <p>{t("game.giveUpAsk")}</p>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <button className="button" onClick={onClose}>
          {t("game.keepPlaying")}
        </button>
        <button data-action="confirm" className="button button-main" onClick={giveUp}>
          {t("game.giveUp")}
        </button>
      </div>
    </Dialog>
  );
}
