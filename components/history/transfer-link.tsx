import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { makeBackup } from "@/lib/transfer/backup";
import { LINK_LIMIT, makeTransferCode, TRANSFER_PREFIX } from "@/lib/transfer/transfer";
import { loadHistory } from "@/browser/store/history";
import { pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { usePreferences } from "../site/use-preferences";
import { LinkOffer, QR_LIMIT } from "../ui/link-offer";
import { useAsync } from "../ui/use-async";

/** Counts the moments at which another page may have changed the history: in another tab, or before Back. */
function useOutsideChanges(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["storage", "pageshow", "visibilitychange"])
      addEventListener(event, () => setCount((before) => before + 1), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return count;
}

function adviceOn(link: string): string {
  if (link.length <= QR_LIMIT) return "data.scan";
  return link.length <= LINK_LIMIT ? "data.tooLongForQr" : "data.tooLongForLink";
}

/** The history as a link, made anew whenever the history changes. */
export function TransferLink({ revision }: { revision: unknown }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const preferences = usePreferences();
  const outsideChanges = useOutsideChanges();
  const makeLink = useMemo(() => {
    // Named only so that a change in any of them makes the link again.
    void [revision, preferences, outsideChanges];
    return async (): Promise<string> => {
      const code = await makeTransferCode(makeBackup(await loadHistory()));
      return location.origin + pathTo(locale, "stats") + TRANSFER_PREFIX + code;
    };
  }, [locale, revision, preferences, outsideChanges]);
  const { value: link, failed } = useAsync(makeLink);
  return (
    <>
      <p aria-live="polite" className="text-sm">
        {failed && t("stats.failed")}
        {link && t(adviceOn(link))}
      </p>
      {link && link.length <= LINK_LIMIT && <LinkOffer link={link} />}
    </>
  );
}
