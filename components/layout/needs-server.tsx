import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi, outageOf } from "@/browser/api/account";
import { useAccount } from "../site/use-account";
import { ErrorNote } from "../ui/error-note";

/** Shows its children once the API has answered, or else why it is unavailable. */
export function NeedsServer({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  if (hasApi(account)) return children;
  if (account.reach === "static") return <p className="card">{t("api.static")}</p>;
  return outageOf(account) && <ErrorNote code={outageOf(account)} />;
}
