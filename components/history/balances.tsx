import type { TFunction } from "i18next";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  gamesPlayed,
  gamesWon,
  sourcesOf,
  type Balance,
  type Source,
  type Totals,
} from "@/lib/history/balance";
import { Dialog } from "../ui/dialog";

export function describeTotals(totals: Totals, t: TFunction): string {
  const tally = t("stats.tally", { won: gamesWon(totals), played: gamesPlayed(totals) });
  return `${tally} · ${t("stats.streak")} ${totals.streak} · ${t("stats.best")} ${totals.best}`;
}

type Props = { balances: readonly Balance[]; onRemove: (source: Source) => void };

/** The totals from other games that the figures include. */
export function Balances({ balances, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const [doomed, setDoomed] = useState<Source>();
  const close = (): void => setDoomed(undefined);
  return (
    <>
      {sourcesOf(balances).map((source) => (
        <div key={source.id} className="card flex items-center justify-between gap-3 py-2 text-sm">
          <p>
            <strong className="block">{t("stats.imported")}</strong> {describeTotals(source.latest, t)}
          </p>
          <button className="button" onClick={() => setDoomed(source)}>
            {t("stats.remove")}
          </button>
        </div>
      ))}
      {doomed && (
        <Dialog title={t("stats.removeImported")} onClose={close}>
          <p>{describeTotals(doomed.latest, t)}</p>
          <div className="flex flex-wrap gap-2 *:flex-auto">
            <button
              className="button button-main"
              onClick={({ detail: taps }) => {
                // The second half of a double tap on the button underneath is no answer.
                if (taps > 1) return;
                close();
                onRemove(doomed);
              }}
            >
              {t("stats.remove")}
            </button>
            <button className="button" onClick={close}>
              {t("import.cancel")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
