import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmDialog } from "../ui/confirm-dialog";

export function ClearButton({ onClear }: { onClear: () => void }): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="link text-muted min-h-11 self-center text-sm" onClick={() => setAsking(true)}>
        {t("league.clear")}
      </button>
      {asking && (
        <ConfirmDialog
          title={t("league.clear")}
          text={t("league.confirm")}
          action={t("stats.remove")}
          onConfirm={onClear}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
