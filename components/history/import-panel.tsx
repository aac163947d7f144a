import { useCallback, useEffect, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { rewriteAddress } from "@/browser/site/address";
import { GAME_IDS } from "@/lib/games/game";
import type { GameRecord } from "@/lib/history/record";
import { canonical } from "@/lib/history/order";
import {
  IMPORT_LIMIT,
  readImportFile,
  readImportText,
  type Imported,
  type ImportProblem,
} from "@/lib/transfer/import";
import type { Focus } from "@/lib/transfer/import-focus";
import { TRANSFER_MARK } from "@/lib/transfer/transfer";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { Dialog } from "../ui/dialog";
import { FileOrPaste } from "../ui/file-or-paste";
import { ImportPreview, type ImportData } from "./import-preview";
import { loadLocalHistory, type LocalHistory } from "./local-history";
import { TotalsForm } from "./totals-form";

/** `mayBeTotals` if the text may be another game's figures, which the form can take. */
type Step = { offer: ImportData; here: LocalHistory } | { message: string; mayBeTotals?: boolean };
type Props = { shown: Focus; onImported: (focus: Focus | undefined) => void };

const UNREADABLE: readonly ImportProblem["problem"][] = [
  "unknown",
  "cut-off",
  "damaged",
  "contradictory",
  "undecodable",
];

function gamesIn(offer: ImportData): GameRecord[] {
  return "history" in offer ? offer.history.games : [];
}

/** Reads a file, link or pasted text, and shows what it would add or why it cannot be imported. */
export function ImportPanel({ shown, onImported }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const form = useRef<HTMLFormElement>(null);
  const [step, setStep] = useState<Step>();

  const consider = useCallback(
    (reading: Promise<Imported>) => {
      async function next(offer: Imported): Promise<Step | undefined> {
        if ("problem" in offer)
          return {
            message: t(`import.${offer.problem}`, { ...offer, size: IMPORT_LIMIT / 2 ** 20 }),
            mayBeTotals: UNREADABLE.includes(offer.problem),
          };
        if (!("challenge" in offer)) {
          const isEmpty = "totals" in offer && offer.totals.length === 0 && !offer.leftOut;
          return isEmpty
            ? { message: t("import.empty") }
            : { offer, here: await loadLocalHistory(site, gamesIn(offer)) };
        }
        const { locale, page, code } = offer.challenge;
        if (!site.languages.some((one) => one.code === locale) || !GAME_IDS.map(pageOf).includes(page))
          return { message: t("problem.no-such-game") };
        location.assign(new URL(`${pathTo(locale, page)}#c=${code}`, location.origin));
        return undefined;
      }
      reading.then(next).then(setStep, () => setStep({ message: t("stats.failed") }));
    },
    [t, site],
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

  /** Another tab, or sync, may have finished one of the imported puzzles while the preview was open. */
  async function isCurrent(offer: ImportData, { conflicts }: LocalHistory): Promise<boolean> {
    const here = await loadLocalHistory(site, gamesIn(offer)).catch(() => undefined);
    if (here && canonical(here.conflicts) === canonical(conflicts)) return true;
    setStep(here ? { offer, here } : { message: t("stats.failed") });
    return false;
  }

  function goToForm(): void {
    // The dialog must be gone first: closing hands the focus back.
    flushSync(() => setStep(undefined));
    form.current?.querySelector("input")?.focus();
  }

  const pointsToForm =
    step && ("message" in step ? step.mayBeTotals : "totals" in step.offer && step.offer.totals.length === 0);

  return (
    <section className="card flex flex-col gap-3">
      <h2 className="font-semibold">{t("import.title")}</h2>
      <p className="text-muted -mt-2 text-sm">{t("import.text")}</p>
      <FileOrPaste
        onFile={(file) => consider(readImportFile(file))}
        onText={(text) => consider(readImportText(text))}
      />
      <TotalsForm ref={form} onTotals={(typed) => consider(Promise.resolve(typed))} />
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
              key={canonical(step.here.conflicts)}
              {...step}
              isCurrent={() => isCurrent(step.offer, step.here)}
              shown={shown}
              onCancel={() => setStep(undefined)}
              onAdded={(saved, focus) => {
                setStep({ message: t(saved ? "import.done" : "import.unsaved") });
                onImported(saved ? focus : undefined);
              }}
            />
          )}
          {pointsToForm && (
            <>
              <p className="text-muted">{t("import.type")}</p>
              <button className="button" onClick={goToForm}>
                {t("import.toForm")}
              </button>
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}
