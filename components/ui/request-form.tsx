import type { ReactNode } from "react";
import type { ApiErrorCode } from "@/lib/protocol/api-error";
import { ErrorNote } from "./error-note";
import { useRequest } from "./use-request";

type Props = {
  action: string;
  label: string;
  /** What leaves the device once the form is sent. */
  privacy: string;
  texts?: Partial<Record<ApiErrorCode, string>>;
  onSubmit: (form: HTMLFormElement) => Promise<void>;
  children: ReactNode;
};

/** A card of fields with one button that asks the server. */
export function RequestForm({ action, label, privacy, texts, onSubmit, children }: Props): ReactNode {
  const { isBusy, errorCode, run } = useRequest();
  return (
    <form
      className="card flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void run(() => onSubmit(form));
      }}
    >
      {children}
      <p className="text-muted text-sm">{privacy}</p>
      <ErrorNote code={errorCode} texts={texts} />
      <button data-action={action} aria-disabled={isBusy} className="button button-main">
        {label}
      </button>
    </form>
  );
}
