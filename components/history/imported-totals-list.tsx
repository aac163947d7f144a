import type { TFunction } from "i18next";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  gamesPlayed,
  gamesWon,
  sourcesOf,
  type ImportedTotals,
  type Source,
  type Totals,
} from "@/lib/history/imported-totals";
import { ConfirmDialog } from "../ui/confirm-dialog";

export function describeTotals(totals: Totals, t: TFunction): string {
  const tally = t("stats.tally", { won: gamesWon(totals), played: gamesPlayed(totals) });
  return `${tally} · ${t("stats.streak")} ${totals.streak} · ${t("stats.best")} ${totals.best}`;
}

type Props = { importedTotals: readonly ImportedTotals[]; onRemove: (source: Source) => void };

/** The totals from other games that the figures include. */
export function ImportedTotalsList({ importedTotals, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const [toRemove, setToRemove] = useState<Source>();
  return (
    <>
      {sourcesOf(importedTotals).map((source) => (
        <div key={source.id} className="card flex items-center justify-between gap-3 py-2 text-sm">
          <p>
            <strong className="block">{t("stats.imported")}</strong> {describeTotals(source.latest, t)}
          </p>
          <button className="button" onClick={() => setToRemove(source)}>
            {t("stats.remove")}
          </button>
        </div>
      ))}
      {toRemove && (
        <ConfirmDialog
          title={t("stats.removeImported")}
          text={describeTotals(toRemove.latest, t)}
          action={t("stats.remove")}
          onConfirm={() => onRemove(toRemove)}
          onClose={() => setToRemove(undefined)}
        />
      )}
    </>
  );
}
