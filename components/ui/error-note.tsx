import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ApiErrorCode } from "@/lib/protocol/api-error";
import type { StringKey } from "@/lib/text/translate";

const STRINGS: Partial<Record<ApiErrorCode, StringKey>> = {
  offline: "api.offline",
  unavailable: "api.unavailable",
  closed: "api.closed",
  rate: "api.rate",
  large: "api.limit",
  full: "api.limit",
  expired: "api.expired",
  unknown: "api.unknown",
  removed: "api.unknown",
};

type Props = {
  code?: ApiErrorCode;
  /** Messages that replace the general ones. */
  texts?: Partial<Record<ApiErrorCode, string>>;
};

/** The message for an API error. */
export function ErrorNote({ code, texts }: Props): ReactNode {
  const { t } = useTranslation();
  if (!code) return null;
  return (
    <p role="alert" className="bg-key rounded-xl px-3 py-2 font-medium">
      {texts?.[code] ?? t(STRINGS[code] ?? "api.refused")}
    </p>
  );
}
