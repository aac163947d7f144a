import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Page } from "@/browser/board/page";
import type { RaceConnection } from "@/browser/race/connection";
import { definitionOf } from "@/lib/games/definitions";
import { hostOf } from "@/lib/race/presence";
import type { Choices } from "@/lib/race/race";
import type { RaceView } from "@/lib/race/view";
import { Example } from "../board/example";
import { Invitation } from "./invitation";
import { NextRound } from "./next-round";
import { RaceChoices } from "./race-choices";
import { RaceTable } from "./race-table";
import { RaceTerms } from "./race-terms";

type Props = { page: Page; race: RaceView; choices: Choices; connection: RaceConnection };

export function Lobby({ page, race, choices, connection }: Props): ReactNode {
  const { t } = useTranslation();
  const { move } = definitionOf(race);
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
      <div className="flex flex-col gap-3">
        <NextRound race={race} onStart={connection.startRound} />
        <Invitation isOpen={race.seat === 1} />
      </div>
      <div className="flex flex-col gap-3">
        <RaceTable race={race} />
        <div className="card flex flex-col gap-3">
          <RaceTerms terms={race} />
          {move === "word" && (
            <p className="text-sm">
              {t("help.bull")} {t("help.cow")}
            </p>
          )}
        </div>
        {hostOf(race.rows)?.seat === race.seat && (
          <details className="card">
            <summary className="font-semibold">{t("race.change")}</summary>
            <div className="mt-3 flex flex-col gap-3">
              <RaceChoices choices={choices} packSize={race.pack?.size} onChange={connection.choose} />
            </div>
          </details>
        )}
        <Example page={page} />
        <button data-open="give-up" className="button">
          {t("race.leave")}
        </button>
      </div>
    </div>
  );
}
