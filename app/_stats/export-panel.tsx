import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { makeBackup } from "@/lib/history/backup";
import { makeTransferCode, TRANSFER_PREFIX } from "@/lib/history/transfer";
import { makeDate, puzzleNumber } from "@/lib/puzzle/calendar";
import { loadHistory } from "../_history/history";
import { pathTo } from "../_site/paths";
import { useSite } from "../_site/site";
import { download } from "../_ui/download";
import { LinkOffer, QR_LIMIT } from "../_ui/link-offer";

/** Chromium opens no address over 2 MiB. */
const LINK_LIMIT = 2_000_000;

export function ExportPanel(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [link, setLink] = useState<string>();
  const [failed, setFailed] = useState(false);

  function withBackup(action: (backup: string) => void | Promise<void>): void {
    setFailed(false);
    loadHistory()
      .then(makeBackup)
      .then(action)
      .catch(() => setFailed(true));
  }
  const saveFile = (backup: string): void =>
    download(`wordherd-${makeDate(puzzleNumber(new Date()))}.json`, backup, "application/json");
  const offerLink = async (backup: string): Promise<void> =>
    setLink(location.origin + pathTo(locale, "stats") + TRANSFER_PREFIX + (await makeTransferCode(backup)));

  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("data.title")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("data.text")}</p>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <button className="button" onClick={() => withBackup(saveFile)}>
          {t("data.export")}
        </button>
        <button className="button" onClick={() => withBackup(offerLink)}>
          {t("data.transfer")}
        </button>
      </div>
      <p aria-live="polite" className="text-sm empty:-mt-3">
        {failed && t("stats.failed")}
        {link &&
          t(
            link.length <= QR_LIMIT
              ? "data.scan"
              : link.length <= LINK_LIMIT
                ? "data.tooLongForQr"
                : "data.tooLongForLink",
          )}
      </p>
      {link && link.length <= LINK_LIMIT && <LinkOffer link={link} />}
    </section>
  );
}
