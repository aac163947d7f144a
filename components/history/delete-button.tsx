import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { deleteEverything } from "@/browser/store/history";
import { ConfirmDialog } from "../ui/confirm-dialog";

export function DeleteButton(): ReactNode {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  const [status, setStatus] = useState<string>();
  function ask(): void {
    setStatus(undefined);
    setAsking(true);
  }
  return (
    <div className="flex flex-col items-center text-center text-sm">
      <button className="link text-muted min-h-11" onClick={ask}>
        {t("data.delete")}
      </button>
      <p aria-live="polite">{status && t(status)}</p>
      {isAsking && (
        <ConfirmDialog
          title={t("data.delete")}
          text={t("data.deleteAsk")}
          action={t("data.delete")}
          onConfirm={async () => setStatus((await deleteEverything()) ? "data.deleted" : "data.deleteFailed")}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
