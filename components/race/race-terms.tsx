import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf } from "@/lib/games/definitions";
import type { Terms } from "@/lib/race/race";
import { isolated } from "@/lib/text/isolated";
import { useWording } from "./use-wording";

/** What is played, how often and for how long. */
export function RaceTerms({ terms }: { terms: Terms }): ReactNode {
  const { t } = useTranslation();
  const { figure, scoring } = useWording();
  return (
    <div className="flex flex-col gap-1">
      <h2 className="text-lg font-bold">{t(`${terms.game}.name`)}</h2>
      {terms.pack && (
        <p className="font-medium wrap-anywhere">
          {terms.pack.title && `${isolated(terms.pack.title)} · `}
          {t("count.words", { count: terms.pack.size })}
        </p>
      )}
      <p className="text-muted text-sm">
        {t("race.rounds")}: {figure(terms.rounds)} · {t("race.minutes")}:{" "}
        {figure(Math.round(terms.seconds / 6) / 10)}
      </p>
      <p className="text-sm">
        {t(definitionOf(terms).rulesKey("normal"))} {scoring(terms)}
      </p>
    </div>
  );
}
