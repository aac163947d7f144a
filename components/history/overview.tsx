import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Site } from "@/browser/site/site";
import { loadLocales } from "@/browser/store/history";
import { loadResults } from "@/browser/store/results";
import { GAME_IDS } from "@/lib/games/game";
import { sum } from "@/lib/games/sum";
import type { Statistics } from "@/lib/history/statistics";
import { formatNumber } from "@/lib/language/localize";
import type { Focus } from "@/lib/transfer/import-focus";
import { useSite } from "../site/site";
import { useStored } from "../query/use-stored";
import { formatAverage } from "../result/average";
import { loadSite } from "./load-site";

type Row = Focus & Statistics & { languageName: string };

async function loadRows(own: Site, locale: string): Promise<Row[]> {
  const { letters, settings } = await loadSite(own, locale);
  return Promise.all(
    GAME_IDS.map(async (game) => {
      const { statistics } = await loadResults(locale, game, letters);
      return { ...statistics, locale, game, languageName: settings.name };
    }),
  );
}

/** The daily games of every game and language that has any. Choosing one shows its statistics. */
export function Overview({ shown, onChoose }: { shown: Focus; onChoose: (focus: Focus) => void }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { value } = useStored(["overview"], async () => {
    const locales = await loadLocales();
    const languages = site.languages.filter(({ code }) => locales.has(code));
    const loads = await Promise.allSettled(languages.map(({ code }) => loadRows(site, code)));
    const rows = loads.flatMap((load) => (load.status === "fulfilled" ? load.value : []));
    return {
      rows: rows.filter(({ played }) => played > 0).sort((a, b) => b.played - a.played),
      isComplete: loads.every(({ status }) => status === "fulfilled"),
    };
  });
  if (!value?.rows.length) return null;
  const { rows, isComplete } = value;
  const total = { won: sum(rows.map(({ won }) => won)), played: sum(rows.map(({ played }) => played)) };

  function describe({ won, played, streak, average }: Row): string {
    const parts = [
      t("stats.tally", { won, played }),
      `${t("stats.streak")} ${formatNumber(streak, site.ui)}`,
    ];
    if (average !== undefined) parts.push(`${t("stats.average")} ${formatAverage(average, site.ui)}`);
    return parts.join(" · ");
  }

  return (
    <section id="overview" className="card flex flex-col gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="font-semibold">{t("progress.overview")}</h2>
        <p className="text-muted text-sm">{isComplete ? t("stats.tally", total) : t("site.loadFailed")}</p>
      </div>
      <ul className="-mx-2 grid grid-cols-[repeat(auto-fill,minmax(min(100%,19rem),1fr))] gap-1">
        {rows.map((row) => (
          <li key={`${row.locale}/${row.game}`}>
            <button
              aria-current={row.locale === shown.locale && row.game === shown.game}
              className="hover:bg-page aria-[current=true]:border-line aria-[current=true]:bg-page size-full rounded-xl border border-transparent p-2 text-start"
              onClick={() => onChoose(row)}
            >
              <span className="flex flex-wrap items-baseline justify-between gap-x-2">
                <strong className="min-w-0">{t(`${row.game}.name`)}</strong>{" "}
                <bdi lang={row.locale} className="text-muted text-sm">
                  {row.languageName}
                </bdi>
              </span>{" "}
              <span className="text-muted block text-sm">{describe(row)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
