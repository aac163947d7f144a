import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toHtml } from "@/browser/board/markup";
import type { Page } from "@/browser/board/page";
import { example } from "@/browser/board/rules";
import { definitionOf } from "@/lib/games/definitions";
import type { RaceView } from "@/lib/race/view";
import { Invitation } from "./invitation";
import { NextRound } from "./next-round";
import { RaceTable } from "./race-table";
import { RaceTerms } from "./race-terms";

type Props = { page: Page; race: RaceView; onStart: () => void };

export function Lobby({ page, race, onStart }: Props): ReactNode {
  const { t } = useTranslation();
  const { feedback, move } = definitionOf(race);
  const shown = example(page, { isCounted: feedback({}).kind === "counts" });
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
      <div className="flex flex-col gap-3">
        <NextRound race={race} onStart={onStart} />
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
        <div dangerouslySetInnerHTML={{ __html: toHtml(shown) }} />
        <button data-open="give-up" className="button">
          {t("race.leave")}
        </button>
      </div>
    </div>
  );
}
