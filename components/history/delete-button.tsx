import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { deleteAllData, type Deletion } from "@/browser/deleting/delete-all";
import type { StringKey } from "@/lib/text/translate";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { ErrorNote } from "../ui/error-note";
import { useRequest } from "../ui/use-request";
import { useOnServer } from "./use-on-server";

const OUTCOMES: Record<Deletion, StringKey> = {
  all: "data.deleted",
  here: "data.deletedHere",
  failed: "data.deleteFailed",
};

export function DeleteButton(): ReactNode {
  const { t } = useTranslation();
  const { isSynced, isPlayer, hasLinks } = useOnServer();
  const [isAsking, setAsking] = useState(false);
  const [deletion, setDeletion] = useState<Deletion>();
  const { isBusy, errorCode, run } = useRequest();
  function ask(): void {
    setDeletion(undefined);
    setAsking(!isBusy);
  }
  const question = [
    t("data.deleteAsk"),
    isSynced ? `${t("data.deleteSynced")} ${t("data.deleteLast")}` : isPlayer && t("data.deleteMember"),
    hasLinks && t("api.linksEnd"),
  ];
  return (
    <div className="flex flex-col items-center gap-2 text-center text-sm">
      <button data-action="delete" aria-disabled={isBusy} className="link text-muted min-h-11" onClick={ask}>
        {t("data.delete")}
      </button>
      <p aria-live="polite" className="font-semibold empty:-mt-2">
        {errorCode ? t("data.notDeleted") : deletion && t(OUTCOMES[deletion])}
      </p>
      <ErrorNote code={errorCode} />
      {isAsking && (
        <ConfirmDialog
          title={t("data.delete")}
          text={question.filter(Boolean).join(" ")}
          action={t("data.delete")}
          onConfirm={() => void run(async () => setDeletion(await deleteAllData()))}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
