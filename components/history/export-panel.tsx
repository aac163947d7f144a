import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { makeBackup } from "@/lib/transfer/backup";
import { makeDate, puzzleNumber } from "@/lib/puzzle/calendar";
import { loadHistory } from "@/browser/store/history";
import type { StringKey } from "@/lib/text/translate";
import { useAccount } from "../site/use-account";
import { download } from "../ui/download";
import { TransferLink } from "./transfer-link";
import { useOnServer } from "./use-on-server";

export function ExportPanel(): ReactNode {
  const { t } = useTranslation();
  const { isSynced, isPlayer, hasLinks } = useOnServer();
  const kept = isSynced ? "data.synced" : isPlayer || hasLinks ? "data.shared" : "data.text";
  // Until the server answers, it may still have data from this browser.
  const isUnsure = useAccount().reach === "asking" && kept === "data.text";
  const [linkRequests, setLinkRequests] = useState(0);
  const [warning, setWarning] = useState<StringKey>();

  function saveFile(): void {
    const name = `wordherd-${makeDate(puzzleNumber(new Date()))}.json`;
    setWarning(undefined);
    loadHistory()
      .then(({ history, isComplete }) => {
        download(name, makeBackup(history), "application/json");
        if (!isComplete) setWarning("data.partial");
      })
      .catch(() => setWarning("stats.failed"));
  }

  return (
    <section id="data" className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("data.title")}</h2>
      <p className={`text-muted -mt-2 text-sm ${isUnsure ? "invisible" : ""}`}>{t(kept)}</p>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <button className="button" onClick={saveFile}>
          {t("data.export")}
        </button>
        <button className="button" onClick={() => setLinkRequests(linkRequests + 1)}>
          {t("data.transfer")}
        </button>
      </div>
      <p aria-live="polite" className="text-sm empty:-mt-3">
        {warning && t(warning)}
      </p>
      {linkRequests > 0 && <TransferLink key={linkRequests} />}
    </section>
  );
}
