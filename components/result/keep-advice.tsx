import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi } from "@/browser/api/account";
import { pathTo } from "@/browser/site/paths";
import { needsKeepAdvice } from "@/browser/store/persistence";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { useSyncOn } from "../site/use-sync-on";

/** Asks for persistent storage. Where that is refused and a streak is at stake, says once how to keep a copy. */
export function KeepAdvice({ streak }: { streak: number }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const isSynced = useSyncOn();
  const offersSync = hasApi(useAccount());
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    void needsKeepAdvice(streak).then((isNeeded) => isNeeded && setShown(true));
  }, [streak]);
  if (!isShown || isSynced) return null;
  return (
    <p role="note" className="card text-sm">
      {t("data.keep")}{" "}
      <a className="link" href={`${pathTo(locale, "stats")}#data`}>
        {t("data.title")}
      </a>
      {offersSync && " · "}
      {offersSync && (
        <a className="link" href={pathTo(locale, "sync")}>
          {t("sync.title")}
        </a>
      )}
    </p>
  );
}
