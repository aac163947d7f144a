import { useState, type ReactNode } from "react";
import { ConfirmDialog } from "./confirm-dialog";
import { RefusalNote } from "./refusal-note";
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

/** Asks, then has the server do something, and says so if it has not. */
export function AskingButton({ label, title, question, className, work }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, refusal, run } = useRequest();
  return (
    <>
      <button
        className={className}
        aria-label={title}
        aria-disabled={isBusy}
        onClick={({ detail: taps }) => taps < 2 && (question ? setAsking(true) : void run(work))}
      >
        {label}
      </button>
      {refusal && (
        <div className="w-full">
          <RefusalNote code={refusal} />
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
