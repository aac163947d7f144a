import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { dialogs } from "@/browser/site/dialogs";
import { ConfirmDialog } from "../ui/confirm-dialog";

type Props = { label?: string; text?: string; onConfirm: () => void };

/** To show while the open dialog is `give-up`. The wording defaults to that of a daily game. */
export function GiveUpDialog({ label, text, onConfirm }: Props): ReactNode {
  const { t } = useTranslation();
  const action = label ?? t("game.giveUp");
  return (
    <ConfirmDialog
      title={action}
      text={text ?? t("game.giveUpAsk")}
      action={action}
      cancel={t("game.keepPlaying")}
      onConfirm={onConfirm}
      onClose={dialogs.close}
    />
  );
}
