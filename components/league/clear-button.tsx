import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../ui/dialog";

export function ClearButton({ onClear }: { onClear: () => void }): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="link text-muted min-h-11 self-center text-sm" onClick={() => setAsking(true)}>
        {t("league.clear")}
      </button>
      {asking && (
        <Dialog title={t("league.clear")} onClose={() => setAsking(false)}>
          <p>{t("league.confirm")}</p>
          <div className="flex flex-wrap gap-2 *:flex-auto">
            <button
              className="button button-main"
              onClick={() => {
                setAsking(false);
                onClear();
              }}
            >
              {t("stats.remove")}
            </button>
            <button className="button" onClick={() => setAsking(false)}>
              {t("import.cancel")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
