import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { additionsOf } from "@/lib/transfer/additions";
import type { Backup } from "@/lib/transfer/backup";
import { IMPORTED_GAME, sourcesOf } from "@/lib/history/imported-totals";
import { STORED_MILESTONES } from "@/lib/history/milestone-kind";
import { planBackup, planTotals, type Answers } from "@/lib/history/totals-plan";
import { toImportedTotals, type Foreign, type ForeignTotals } from "@/lib/history/foreign";
import { focusOf, type Focus } from "@/lib/transfer/import-focus";
import { streakChanges, without } from "@/lib/transfer/conflicts";
import { matchLocale } from "@/lib/language/match-locale";
import { countResults } from "@/lib/league/sheet";
import { MY_WORDS } from "@/lib/my-words/my-word";
import { PACKS } from "@/lib/pack/progress";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { addToHistory } from "@/browser/store/history";
import { useLanguageName, useSite } from "../site/site";
import { describeTotals } from "./imported-totals-list";
import type { LocalHistory } from "./local-history";
import { ConflictsQuestion } from "./conflicts-question";
import { SameGameQuestion } from "./same-game-question";

export type ImportData = Backup | Foreign;

type Props = {
  offer: ImportData;
  here: LocalHistory;
  /** The statistics that are on the page. */
  shown: Focus;
  /** Whether the history is still as the preview has it. If not, a new preview takes this one's place. */
  isCurrent: () => Promise<boolean>;
  onAdded: (saved: boolean, focus: Focus | undefined) => void;
  onCancel: () => void;
};

const MOST_NAMED = 10;

/** The data's own language, else the page's for the largest totals only: the others are often older copies of them. */
function suggestLocales(
  totals: readonly ForeignTotals[],
  locale: string,
  { languages }: ReturnType<typeof useSite>,
): string[] {
  const offered = languages.map(({ code, aliases = [] }) => [code, ...aliases]);
  const named = totals.map(({ language = "" }) => matchLocale([language], offered));
  return named.map((code, index) => code ?? (index === 0 && !named.includes(locale) ? locale : ""));
}

export function ImportPreview({ offer, here, shown, isCurrent, onAdded, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const nameOf = useLanguageName();
  const { history: mine, conflicts, resultOf } = here;
  const totals = "totals" in offer ? offer.totals : [];
  const { leftOut = [] } = offer;
  const [today] = useState(() => puzzleNumber(new Date()));
  const [locales, setLocales] = useState(() => suggestLocales(totals, shown.locale, site));
  const [answers, setAnswers] = useState<Answers>({});
  const [replaces, setReplaces] = useState(false);
  const [saving, setSaving] = useState(false);
  const chosen = totals.flatMap((figures, index) =>
    locales[index] ? toImportedTotals(figures, locales[index], today) : [],
  );
  const plan =
    "history" in offer
      ? planBackup(mine.balances, offer.history.balances, answers)
      : planTotals(mine.balances, chosen, answers);
  const rest = useMemo(() => additionsOf(mine, "history" in offer ? offer.history : mine), [mine, offer]);
  const asked = conflicts.filter(({ wouldReplace }) => wouldReplace);
  const kept = conflicts.filter(({ wouldReplace }) => !(wouldReplace && replaces));
  const additions = { ...rest, games: without(rest.games, kept), balances: plan.additions };
  const replacing = conflicts.length - kept.length;
  const added = additions.games.length - replacing;
  const replaced = new Map(sourcesOf(mine.balances).map(({ id, latest }) => [id, latest]));
  const isAllLeftOut = "totals" in offer && chosen.length === 0;
  const packs = additions.entries.filter(([key]) => key.startsWith(PACKS.prefix)).length;
  const words = additions.entries.filter(([key]) => key.startsWith(MY_WORDS.prefix)).length;
  const lines = [
    added > 0 && t("import.games", { number: formatNumber(added, site.ui) }),
    replacing > 0 && t("import.replacing", { number: formatNumber(replacing, site.ui) }),
    ...sourcesOf(additions.balances).map(({ id, latest }) => {
      const line = `${t(`${IMPORTED_GAME}.name`)} (${nameOf(latest.locale)}): ${describeTotals(latest, t)}`;
      const old = replaced.get(id);
      return old ? `${line} (${t("import.replaces", { totals: describeTotals(old, t) })})` : line;
    }),
    additions.league.length > 0 &&
      `${t("league.title")} · ${t("import.games", { number: formatNumber(countResults(additions.league), site.ui) })}`,
    additions.aliases.length > 0 &&
      `${t("league.title")} · ${t("import.names", { number: formatNumber(additions.aliases.length, site.ui) })}`,
    packs > 0 && `${t("pack.title")}: ${formatNumber(packs, site.ui)}`,
    words > 0 && `${t("myWords.title")} · ${t("count.words", { count: words })}`,
    additions.entries.some(([key]) => key.startsWith(STORED_MILESTONES.prefix)) && t("milestone.title"),
    Object.keys(additions.preferences).length > 0 && t("import.settings"),
  ].filter(Boolean);

  return (
    <>
      {totals.map((figures, index) => (
        <label key={index} className="flex flex-col gap-1.5 text-sm">
          <span>
            <strong>{t("site.language")}</strong> ·{" "}
            {describeTotals(toImportedTotals(figures, shown.locale, today), t)}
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
      {leftOut.length > 0 && (
        <p className="text-sm break-words">
          {t("import.leftOut", {
            names: leftOut.slice(0, MOST_NAMED).join(", ") + (leftOut.length > MOST_NAMED ? ", …" : ""),
          })}
        </p>
      )}
      {plan.questions.map((question) => (
        <SameGameQuestion
          key={question.about.id}
          question={question}
          onAnswer={(answer) => setAnswers({ ...answers, [question.about.id]: answer })}
        />
      ))}
      {asked.length > 0 && (
        <ConflictsQuestion
          conflicts={asked}
          streaks={streakChanges(mine, { ...additions, games: rest.games }, asked, { resultOf, today })}
          resultOf={resultOf}
          replaces={replaces}
          onAnswer={setReplaces}
        />
      )}
      <div className="card" aria-live="polite" hidden={isAllLeftOut}>
        {(lines.length > 0 || kept.length === 0) && (
          <p className="font-semibold">{t(lines.length > 0 ? "import.preview" : "import.nothing")}</p>
        )}
        <ul className="list-disc ps-5">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
        {kept.length > 0 && <p>{t("import.keptMine", { number: formatNumber(kept.length, site.ui) })}</p>}
      </div>
      {(lines.length > 0 || asked.length > 0) && (
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <button
            className="button button-main"
            data-action="confirm"
            aria-disabled={saving}
            onClick={async () => {
              if (saving) return;
              if (lines.length === 0) return onCancel();
              setSaving(true);
              if (!(await isCurrent())) return;
              const offered = site.languages.map(({ code }) => code);
              onAdded(await addToHistory(additions), focusOf(additions, offered, shown));
            }}
          >
            {t(lines.length > 0 ? "import.confirm" : "import.keepMine")}
          </button>
          <button className="button" onClick={onCancel}>
            {t("import.cancel")}
          </button>
        </div>
      )}
    </>
  );
}
