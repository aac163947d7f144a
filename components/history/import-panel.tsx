import { useCallback, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { rewriteAddress } from "@/browser/site/address";
import { GAME_IDS } from "@/lib/games/game";
import type { History } from "@/lib/transfer/backup";
import { IMPORT_LIMIT, readImportFile, readImportText, type Imported } from "@/lib/transfer/import";
import type { Focus } from "@/lib/transfer/import-focus";
import { TRANSFER_MARK } from "@/lib/transfer/transfer";
import { loadHistory } from "@/browser/store/history";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { Dialog } from "../ui/dialog";
import { FileOrPaste } from "../ui/file-or-paste";
import { ImportPreview, type Offer } from "./import-preview";
import { TotalsForm } from "./totals-form";

type Step = { offer: Offer; mine: History } | { message: string };
type Props = { shown: Focus; onImported: (focus: Focus | undefined) => void };

/** Reads what is handed over, and shows what it would add or why it cannot. */
export function ImportPanel({ shown, onImported }: Props): ReactNode {
  const { t } = useTranslation();
  const { languages } = useSite();
  const [step, setStep] = useState<Step>();

  const consider = useCallback(
    (reading: Promise<Imported>) => {
      async function next(offer: Imported): Promise<Step | undefined> {
        if ("problem" in offer)
          return { message: t(`import.${offer.problem}`, { ...offer, size: IMPORT_LIMIT / 2 ** 20 }) };
        if (!("challenge" in offer)) {
          const isEmpty = "totals" in offer && offer.totals.length === 0 && !offer.leftOut;
          return isEmpty ? { message: t("import.empty") } : { offer, mine: (await loadHistory()).history };
        }
        const { locale, page, code } = offer.challenge;
        if (!languages.some((one) => one.code === locale) || !GAME_IDS.map(pageOf).includes(page))
          return { message: t("problem.no-such-game") };
        location.assign(new URL(`${pathTo(locale, page)}#c=${code}`, location.origin));
        return undefined;
      }
      reading.then(next).then(setStep, () => setStep({ message: t("stats.failed") }));
    },
    [t, languages],
  );

  useEffect(() => {
    function takeLink(): void {
      if (location.hash.search(TRANSFER_MARK) !== 0) return;
      consider(readImportText(location.hash));
      // A history does not belong in the address bar, where it would be shared by accident.
      rewriteAddress(location.pathname + location.search);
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
      <TotalsForm onTotals={(typed) => consider(Promise.resolve(typed))} />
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
              shown={shown}
              onCancel={() => setStep(undefined)}
              onAdded={(saved, focus) => {
                setStep({ message: t(saved ? "import.done" : "import.unsaved") });
                onImported(saved ? focus : undefined);
              }}
            />
          )}
        </Dialog>
      )}
    </section>
  );
}
