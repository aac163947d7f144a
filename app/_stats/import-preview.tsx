import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { additionsOf, type History } from "@/lib/history/backup";
import { type Balance } from "@/lib/history/balance";
import type { ForeignTotals } from "@/lib/history/foreign";
import { FORMAT_VERSION } from "@/lib/history/format";
import { matchLocale } from "@/lib/language/match-locale";
import { countResults } from "@/lib/league/sheet";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { addToHistory } from "../_history/history";
import { useSite, type Site } from "../_site/site";
import { describeTotals } from "./balances";

export type Offer = { history: History } | { totals: ForeignTotals[] };

type Props = { offer: Offer; mine: History; onAdded: (saved: boolean) => void; onCancel: () => void };

/** The data's own language, else the page's for the largest totals only: the others are often older copies of them. */
function suggestLocales(totals: readonly ForeignTotals[], { locale, languages }: Site): string[] {
  const offered = languages.map(({ code, aliases = [] }) => [code, ...aliases]);
  return totals.map(
    ({ language = "" }, index) => matchLocale([language], offered) ?? (index === 0 ? locale : ""),
  );
}

function balancesOf(totals: readonly ForeignTotals[], locales: readonly string[]): Balance[] {
  return totals.flatMap(({ language, ...figures }, index) => {
    const locale = locales[index];
    return locale ? { version: FORMAT_VERSION, locale, day: puzzleNumber(new Date()), ...figures } : [];
  });
}

export function ImportPreview({ offer, mine, onAdded, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const totals = "totals" in offer ? offer.totals : [];
  const [locales, setLocales] = useState(() => suggestLocales(totals, site));
  const [saving, setSaving] = useState(false);
  const additions = useMemo(
    () =>
      additionsOf(
        mine,
        "history" in offer ? offer.history : { ...mine, balances: balancesOf(offer.totals, locales) },
      ),
    [mine, offer, locales],
  );
  const nameOf = (locale: string): string =>
    site.languages.find(({ code }) => code === locale)?.name ?? locale;
  const lines = [
    additions.games.length > 0 &&
      t("import.games", { number: additions.games.length.toLocaleString(site.locale) }),
    ...additions.balances.map(
      (balance) => `${t("colors.name")} (${nameOf(balance.locale)}): ${describeTotals(balance, t)}`,
    ),
    additions.league.length > 0 &&
      `${t("league.title")} · ${t("import.games", { number: countResults(additions.league).toLocaleString(site.locale) })}`,
    Object.keys(additions.preferences).length > 0 && t("import.settings"),
  ].filter(Boolean);

  return (
    <>
      {totals.map((figures, index) => (
        <label key={index} className="flex flex-col gap-1.5 text-sm">
          <span>
            <strong>{t("site.language")}</strong> · {describeTotals(figures, t)}
          </span>
          <select
            className="field"
            value={locales[index]}
            onChange={(event) => setLocales(locales.with(index, event.target.value))}
          >
            {site.languages.map(({ code, name }) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
            <option value="">{t("import.skip")}</option>
          </select>
        </label>
      ))}
      <div className="card" aria-live="polite">
        <p className="font-semibold">{t(lines.length > 0 ? "import.preview" : "import.nothing")}</p>
        <ul className="list-disc ps-5">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </div>
      {lines.length > 0 && (
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <button
            className="button button-main"
            aria-disabled={saving}
            onClick={async () => {
              if (saving) return;
              setSaving(true);
              onAdded(await addToHistory(additions));
            }}
          >
            {t("import.confirm")}
          </button>
          <button className="button" onClick={onCancel}>
            {t("import.cancel")}
          </button>
        </div>
      )}
    </>
  );
}
