import { useState, type ReactNode } from "react";
import { ConfirmDialog } from "./confirm-dialog";
import { ErrorNote } from "./error-note";
import { onFirstTap } from "./on-first-tap";
import { useRequest } from "./use-request";

type Props = {
  label: string;
  /** What the question is about, where the label does not say. */
  title?: string;
  /** Without one, the work is done at once. */
  question?: string;
  className: string;
  work: () => Promise<unknown>;
};

/** A button that asks for confirmation, sends a request, and shows any error. */
export function AskingButton({ label, title, question, className, work }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, errorCode, run } = useRequest();
  return (
    <>
      <button
        className={className}
        aria-label={title}
        aria-disabled={isBusy}
        onClick={onFirstTap(() => (question ? setAsking(true) : void run(work)))}
      >
        {label}
      </button>
      {errorCode && (
        <div className="w-full">
          <ErrorNote code={errorCode} />
        </div>
      )}
      {isAsking && question && (
        <ConfirmDialog
          title={title ?? label}
          text={question}
          action={label}
          onConfirm={() => void run(work)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
