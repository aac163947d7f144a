import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatList } from "@/lib/language/localize";
import { isFinished } from "@/lib/race/race";
import type { RaceView } from "@/lib/race/view";
import { standings } from "@/lib/race/standings";
import { useSite } from "../site/site";
import { Invitation } from "./invitation";
import { NextRound } from "./next-round";
import { RaceTable } from "./race-table";
import { useWording } from "./use-wording";

/** Replaces the keyboard once a racer is done: the standings, and the word when the round is over. */
export function RoundResult({ race, onStart }: { race: RaceView; onStart: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { isolated } = useWording();
  const word = race.round?.word;
  const winners = standings(race.rows).filter(({ rank, tally }) => rank === 1 && tally.won > 0);
  return (
    <section className="flex flex-col gap-3 p-3 pb-10 [--spacing:4px]">
      <div role="status" className="text-center wrap-anywhere">
        {word === undefined ? (
          <p className="text-muted">{t("race.waitOthers")}</p>
        ) : (
          <p>
            {t("result.word")}{" "}
            <strong translate="no" className="text-xl">
              <bdi>{word}</bdi>
            </strong>
          </p>
        )}
        {isFinished(race) && winners.length > 0 && (
          <h2 className="text-2xl font-bold tracking-tight">
            {t("race.winner", { name: formatList(winners.map(isolated), locale) })}
          </h2>
        )}
      </div>
      {word !== undefined && <NextRound race={race} onStart={onStart} />}
      <RaceTable race={race} />
      <p className="text-muted text-sm">{t("race.scoring")}</p>
      <Invitation />
    </section>
  );
}
