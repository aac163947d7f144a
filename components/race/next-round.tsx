import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hostOf } from "@/lib/race/presence";
import { isFinished, lacksRivals } from "@/lib/race/race";
import type { RaceView } from "@/lib/race/view";
import { onFirstTap } from "../ui/on-first-tap";
import { useWording } from "./use-wording";

/** The host's start button. The others see whom they are waiting for. */
export function NextRound({ race, onStart }: { race: RaceView; onStart: () => void }): ReactNode {
  const { t } = useTranslation();
  const { isolated } = useWording();
  const host = hostOf(race.rows);
  const isHost = host?.seat === race.seat;
  const isAlone = lacksRivals(race, race.rows);
  const action = isFinished(race) ? "rematch" : "go";
  return (
    <>
      {isHost && (
        <button
          data-action={action}
          className="button button-main disabled:opacity-50"
          disabled={isAlone}
          // This button appears where a key was.
          onClick={onFirstTap(onStart)}
        >
          {t(`race.${action}`)}
        </button>
      )}
      <p role="status" className="text-muted text-center text-sm wrap-anywhere empty:-mt-3">
        {isAlone ? t("race.waitMore") : host && !isHost && t("race.waitHost", { name: isolated(host) })}
      </p>
    </>
  );
}
