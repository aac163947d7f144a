import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { account } from "@/browser/api/account";
import { deleteEverything } from "@/browser/store/history";
import { codeOf, type RefusalCode } from "@/lib/protocol/failure";
import { useSyncOn } from "../site/use-sync-on";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { RefusalNote } from "../ui/refusal-note";

export function DeleteButton(): ReactNode {
  const { t } = useTranslation();
  const isSynced = useSyncOn();
  const [isAsking, setAsking] = useState(false);
  const [status, setStatus] = useState<string>();
  const [refusal, setRefusal] = useState<RefusalCode>();
  function ask(): void {
    setStatus(undefined);
    setRefusal(undefined);
    setAsking(true);
  }
  async function remove(): Promise<void> {
    try {
      // Sync would bring everything back.
      if (isSynced) await (await import("@/browser/sync/membership")).stopSync();
    } catch (error) {
      return setRefusal(account.current().reach === "offline" ? "offline" : codeOf(error));
    }
    setStatus((await deleteEverything()) ? "data.deleted" : "data.deleteFailed");
  }
  return (
    <div className="flex flex-col items-center text-center text-sm">
      <button className="link text-muted min-h-11" onClick={ask}>
        {t("data.delete")}
      </button>
      <p aria-live="polite">{status && t(status)}</p>
      <RefusalNote code={refusal} />
      {isAsking && (
        <ConfirmDialog
          title={t("data.delete")}
          text={isSynced ? `${t("data.deleteAsk")} ${t("data.deleteSynced")}` : t("data.deleteAsk")}
          action={t("data.delete")}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
