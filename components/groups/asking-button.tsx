import { useState, type ReactNode } from "react";
import { ConfirmDialog } from "../ui/confirm-dialog";

type Props = {
  label: string;
  question: string;
  className: string;
  describedBy?: string;
  onConfirm: () => void;
};

/** A button for what cannot be undone. */
export function AskingButton({ label, question, className, describedBy, onConfirm }: Props): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button className={className} aria-describedby={describedBy} onClick={() => setIsAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={label}
          text={question}
          action={label}
          onConfirm={onConfirm}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
