import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "./dialog";
import { onFirstTap } from "./on-first-tap";

type Props = {
  title: string;
  text: string;
  action: string;
  cancel?: string;
  onConfirm: () => void;
  onClose: () => void;
};

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ title, text, action, cancel, onConfirm, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <button
          data-action="confirm"
          className="button button-main"
          onClick={onFirstTap(() => {
            onClose();
            onConfirm();
          })}
        >
          {action}
        </button>
        <button className="button" onClick={onClose}>
          {cancel ?? t("import.cancel")}
        </button>
      </div>
    </Dialog>
  );
}
