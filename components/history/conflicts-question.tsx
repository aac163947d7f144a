import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { slotOf, type PuzzleName } from "@/lib/games/game";
import type { GameRecord } from "@/lib/history/record";
import type { Statistics } from "@/lib/history/statistics";
import { formatNumber } from "@/lib/language/localize";
import type { Conflict, StreakChange } from "@/lib/transfer/conflicts";
import { useLanguageName, useSite } from "../site/site";
import { RadioOption } from "./radio-option";
import type { LocalHistory } from "./local-history";
import { stateOf } from "./month";

type Props = {
  conflicts: readonly Conflict[];
  streaks: readonly StreakChange[];
  resultOf: LocalHistory["resultOf"];
  replaces: boolean;
  onAnswer: (replaces: boolean) => void;
};

const MOST_LISTED = 5;

/** Asks whether imported games may replace those that were played here, and says what follows from each answer. */
export function ConflictsQuestion({ conflicts, streaks, resultOf, replaces, onAnswer }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const nameOf = useLanguageName();
  const name = useId();
  const numeral = (count: number): string => formatNumber(count, site.ui);
  const gameName = ({ game, locale }: Pick<PuzzleName, "game" | "locale">): string =>
    t(`${game}.name`) + (locale === site.locale ? "" : ` (${nameOf(locale)})`);

  function ending(record: GameRecord): string {
    const result = resultOf(record);
    const state = t(`archive.${stateOf({ record, result })}`);
    return result?.won ? `${state} (${numeral(result.tries)})` : state;
  }

  const figures = (of: (change: StreakChange) => Statistics): ReactNode =>
    streaks.map((change) => (
      <span key={`${change.locale}/${change.game}`} className="text-muted block">
        {gameName(change)}: {t("stats.streak")} {numeral(of(change).streak)}
        {change.kept.best !== change.replaced.best && ` · ${t("stats.best")} ${numeral(of(change).best)}`}
      </span>
    ));

  return (
    <fieldset className="flex min-w-0 flex-col gap-1 text-sm">
      <legend className="mb-1 font-bold">{t("import.playedTwice")}</legend>
      <ul className="list-disc ps-5">
        {conflicts.slice(0, MOST_LISTED).map(({ mine, theirs }) => (
          <li key={slotOf(mine)}>
            {gameName(mine)} ·{" "}
            {mine.number || mine.mode === "daily"
              ? t("game.number", { number: mine.number })
              : t(`mode.${mine.mode}`)}
            <span className="text-muted block">
              {t("today.you")}: {ending(mine)} · {t("stats.imported")}: {ending(theirs)}
            </span>
          </li>
        ))}
        {conflicts.length > MOST_LISTED && (
          <li>… {t("import.games", { number: numeral(conflicts.length) })}</li>
        )}
      </ul>
      <RadioOption name={name} checked={!replaces} onChoose={() => onAnswer(false)}>
        {t("import.keepMine")} {figures(({ kept }) => kept)}
        <span className="text-muted block">{t("import.syncReplaces")}</span>
      </RadioOption>
      <RadioOption name={name} checked={replaces} onChoose={() => onAnswer(true)}>
        {t("import.replaceMine")} {figures(({ replaced }) => replaced)}
      </RadioOption>
    </fieldset>
  );
}
