import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { History } from "@/lib/history/backup";
import { IMPORT_LIMIT, readImportFile, readImportText, type Imported } from "@/lib/history/import";
import { TRANSFER_PREFIX } from "@/lib/history/transfer";
import { loadHistory } from "../_history/history";
import { Dialog } from "../_ui/dialog";
import { FileOrPaste } from "../_ui/file-or-paste";
import { ImportPreview, type Offer } from "./import-preview";

type Step = { offer: Offer; mine: History } | { message: string };

/** Reads what is handed over, and shows what it would add or why it cannot. */
export function ImportPanel({ onImported }: { onImported: () => void }): ReactNode {
  const { t } = useTranslation();
  const [step, setStep] = useState<Step>();

  const consider = useCallback(
    (reading: Promise<Imported>) => {
      async function next(offer: Imported): Promise<Step> {
        if (!("problem" in offer)) return { offer, mine: await loadHistory() };
        return {
          message: t(`import.${offer.problem}`, { fields: offer.fields, size: IMPORT_LIMIT / 2 ** 20 }),
        };
      }
      reading.then(next).then(setStep, () => setStep({ message: t("stats.failed") }));
    },
    [t],
  );

  useEffect(() => {
    function takeLink(): void {
      if (!location.hash.startsWith(TRANSFER_PREFIX)) return;
      consider(readImportText(location.hash));
      // A history does not belong in the address bar, where it would be shared by accident.
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    takeLink();
    addEventListener("hashchange", takeLink);
    return () => removeEventListener("hashchange", takeLink);
  }, [consider]);

  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("import.title")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("import.text")}</p>
      <FileOrPaste
        onFile={(file) => consider(readImportFile(file))}
        onText={(text) => consider(readImportText(text))}
      />
      {step && (
        <Dialog
          key={"message" in step ? "message" : "offer"}
          title={t("import.title")}
          onClose={() => setStep(undefined)}
        >
          {"message" in step ? (
            <p role="alert" className="break-words">
              {step.message}
            </p>
          ) : (
            <ImportPreview
              {...step}
              onCancel={() => setStep(undefined)}
              onAdded={(saved) => {
                setStep({ message: t(saved ? "import.done" : "import.unsaved") });
                onImported();
              }}
            />
          )}
        </Dialog>
      )}
    </section>
  );
}
