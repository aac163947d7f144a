import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isOnBackdrop } from "@/browser/site/dialogs";

type Props = {
  title: string;
  onClose: () => void;
  /** Drawn above a title that is then centered. */
  picture?: ReactNode;
  children: ReactNode;
};

/** A native modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, picture, children }: Props): ReactNode {
  const { t } = useTranslation();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (dialog?.open === false) dialog.showModal();
    // The title takes the focus: it is read first, and a stray Enter presses nothing.
    dialog?.querySelector("h2")?.focus();
    // Closing, unlike removing, hands the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      // The close event comes a frame late, which is long enough for a quick player to reopen the dialog.
      onCancel={(event) => event.target === ref.current && onClose()}
      onMouseDown={(event) => {
        if (!isOnBackdrop(event.currentTarget, event)) return;
        event.preventDefault();
        onClose();
      }}
      className="sheet"
    >
      <div className="sheet-body">
        <div className={picture ? "sheet-head sheet-head-centered" : "sheet-head"}>
          {picture}
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <button className="icon-button" aria-label={t("site.close")} onClick={onClose}>
            <X size={22} />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
