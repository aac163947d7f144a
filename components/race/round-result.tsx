import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatList } from "@/lib/language/localize";
import { isFinished } from "@/lib/race/race";
import { standings } from "@/lib/race/standings";
import type { RaceView } from "@/lib/race/view";
import { SitePicture } from "../layout/mascot";
import { celebrate } from "../ui/celebrate";
import { MeaningCard } from "../meanings/meaning-card";
import { useSite } from "../site/site";
import { Invitation } from "./invitation";
import { NextRound } from "./next-round";
import { RaceTable } from "./race-table";
import { RivalBoards } from "./rival-boards";
import { useLostWord } from "./use-lost-word";
import { useWording } from "./use-wording";
import { PuzzleWord } from "../site/puzzle-word";

function Winners({ race }: { race: RaceView }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const { isolated } = useWording();
  const winners = standings(race).filter(({ rank, tally }) => rank === 1 && tally.won > 0);
  if (winners.length === 0) return <h2 className="text-lg font-bold">{t("race.noWinner")}</h2>;
  return (
    <div className="bg-meadow flex items-center justify-center gap-3 rounded-2xl p-3">
      <div ref={winners.some(({ seat }) => seat === race.seat) ? celebrate : undefined}>
        <SitePicture className="size-12" />
      </div>
      <h2 className="min-w-0 text-xl font-bold tracking-tight">
        {t("race.winner", { name: formatList(winners.map(isolated), ui) })}
      </h2>
    </div>
  );
}

/** Replaces the keyboard once a racer is done: the standings, and the word and all boards when the round is over. */
export function RoundResult({ race, onStart }: { race: RaceView; onStart: () => void }): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const { scoring } = useWording();
  const word = race.round?.word;
  useLostWord(race);
  return (
    <section className="flex flex-col gap-3 p-3 pb-10 [--spacing:4px]">
      <div role="status" className="flex flex-col gap-3 text-center wrap-anywhere">
        {isFinished(race) && <Winners race={race} />}
        {word === undefined ? (
          <p className="text-muted">{t("race.waitOthers")}</p>
        ) : (
          <div>
            {t("result.word")}{" "}
            {race.pack ? (
              <strong translate="no" className="text-xl">
                <PuzzleWord dir="auto">{word}</PuzzleWord>
              </strong>
            ) : (
              <MeaningCard answers={[letters.read(word)]} areGoals />
            )}
          </div>
        )}
      </div>
      {word !== undefined && <NextRound race={race} onStart={onStart} />}
      <RaceTable race={race} />
      <p className="text-muted text-sm">{scoring(race)}</p>
      {word !== undefined && <RivalBoards race={race} />}
      <Invitation />
    </section>
  );
}
