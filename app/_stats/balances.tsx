import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { balanceId, sum, type Balance, type Totals } from "@/lib/history/balance";

export function describeTotals({ wins, losses, streak, best }: Totals, t: TFunction): string {
  const tally = t("stats.tally", { won: sum(wins), played: sum(wins) + losses });
  return `${tally} · ${t("stats.streak")} ${streak} · ${t("stats.best")} ${best}`;
}

type Props = { balances: readonly Balance[]; onRemove: (balance: Balance) => void };

/** The totals from other games that the figures include. */
export function Balances({ balances, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  return balances.map((balance) => (
    <div key={balanceId(balance)} className="card flex items-center justify-between gap-3 py-2 text-sm">
      <p>
        <strong className="block">{t("stats.imported")}</strong> {describeTotals(balance, t)}
      </p>
      <button className="button" onClick={() => onRemove(balance)}>
        {t("stats.remove")}
      </button>
    </div>
  ));
}
