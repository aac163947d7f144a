import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { makeBackup } from "@/lib/transfer/backup";
import { LINK_LIMIT, makeLinkCode } from "@/lib/text/link-code";
import { TRANSFER_PREFIX } from "@/lib/transfer/transfer";
import { loadHistory } from "@/browser/store/history";
import { pathTo } from "@/browser/site/paths";
import type { StringKey } from "@/lib/text/translate";
import { useSite } from "../site/site";
import { useStored } from "../query/use-stored";
import { LinkOffer, QR_LIMIT } from "../ui/link-offer";

function adviceOn(link: string): StringKey {
  if (link.length <= QR_LIMIT) return "data.scan";
  return link.length <= LINK_LIMIT ? "data.tooLongForQr" : "data.tooLongForLink";
}

/** The history as a link, made anew whenever the history changes. */
export function TransferLink(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { value, failed } = useStored(["transfer-link"], async () => {
    const { history, isComplete } = await loadHistory();
    const code = await makeLinkCode(makeBackup(history));
    return { link: location.origin + pathTo(locale, "stats") + TRANSFER_PREFIX + code, isComplete };
  });
  const link = value?.link;
  return (
    <>
      <p aria-live="polite" className="text-sm">
        {failed && t("stats.failed")}
        {value?.isComplete === false && `${t("data.partial")} `}
        {link && t(adviceOn(link))}
      </p>
      {link && link.length <= LINK_LIMIT && <LinkOffer link={link} />}
    </>
  );
}
