import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

type Props = {
  title: string;
  onClose: () => void;
  /** Lets a typed letter close the dialog and reach the game. */
  yieldsToTyping?: boolean;
  children: ReactNode;
};

/** The dialog itself is also the target on its own scrollbar. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A native modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, yieldsToTyping, children }: Props): ReactNode {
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
      data-yields-to-typing={yieldsToTyping}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      // The close event comes a frame late, which is long enough for a quick player to reopen the dialog.
      onCancel={(event) => event.target === ref.current && onClose()}
      onMouseDown={(event) => {
        if (!isOnBackdrop(event)) return;
        event.preventDefault();
        onClose();
      }}
      className="border-line bg-page text-ink m-auto max-h-[calc(100dvh-1rem)] w-[calc(100%-1rem)] max-w-md animate-[rise_150ms_ease-out] overscroll-contain rounded-3xl border text-start text-base shadow-2xl backdrop:bg-[#000]/55"
    >
      <div className="flex flex-col gap-3 p-4">
        <div className="flex items-center justify-between gap-2">
          <h2
            id={titleId}
            tabIndex={-1}
            className="outline-none text-2xl leading-tight font-bold tracking-tight"
          >
            {title}
          </h2>
          <button className="icon-button -me-1.5" aria-label={t("site.close")} onClick={onClose}>
            <X size={22} />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
