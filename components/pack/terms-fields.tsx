import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf, tabKeyOf } from "@/lib/games/definitions";
import { ORDERS, OFFERED_GAMES, type Pack } from "@/lib/pack/pack";
import type { PackWord } from "@/lib/pack/puzzles";
import { isolated } from "@/lib/text/isolated";
import { Choice } from "../ui/choice";
import { Switch } from "../ui/switch";

export type Terms = Required<Pick<Pack, "title" | "game" | "realWords" | "order" | "from">>;

const MOST_NAMED = 12;

type Props = { terms: Terms; words: readonly PackWord[]; onChange: (change: Partial<Terms>) => void };

/** How the pack is to be played. */
export function TermsFields({ terms, words, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const takesWords = definitionOf(terms).move === "word";
  const unchecked = words.filter(({ hasList }) => !hasList).map(({ text }) => isolated(text));
  const named = [...unchecked.slice(0, MOST_NAMED), ...(unchecked.length > MOST_NAMED ? ["…"] : [])];
  return (
    <>
      <Choice
        label={t("stats.game")}
        options={OFFERED_GAMES.map((value) => ({ value, label: t(tabKeyOf(value)) }))}
        value={terms.game}
        onChange={(game) => onChange({ game })}
      />
      {takesWords && (
        <Switch
          label={t("pack.realWords")}
          on={terms.realWords}
          onChange={(realWords) => onChange({ realWords })}
        />
      )}
      {takesWords && terms.realWords && named.length > 0 && (
        <p role="status" className="text-muted -mt-2 text-sm">
          {t("pack.unchecked", { words: named.join(", ") })}
        </p>
      )}
      <Choice
        label={t("pack.order")}
        options={ORDERS.map((value) => ({ value, label: t(`pack.${value}`) }))}
        value={terms.order}
        onChange={(order) => onChange({ order })}
      />
      {terms.order === "daily" && (
        <label className="flex flex-col gap-1.5 font-semibold">
          {t("pack.from")}
          <input
            type="date"
            name="from"
            required
            min="2000-01-01"
            max="2999-12-31"
            className="field font-normal"
            value={terms.from}
            onChange={({ target }) => onChange({ from: target.value })}
          />
        </label>
      )}
    </>
  );
}
