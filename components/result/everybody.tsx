import { ChartNoAxesColumn } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { comparing } from "@/browser/scores/comparing";
import type { Game } from "@/lib/games/game";
import { SCORE_DAYS } from "@/lib/protocol/scores";
import { useAccount } from "../site/use-account";
import { useDeviceValue } from "../site/use-device-value";
import { EverybodysScores } from "./everybodys-scores";

/** The server counts its days where they begin first, which is up to two days ahead. */
const DAYS_OFFERED = SCORE_DAYS - 2;

/** How everybody did in a finished daily game. Nothing is sent until the player asks. */
export function Everybody({ game, today }: { game: Game; today: number }): ReactNode {
  const { t } = useTranslation();
  const { reach } = useAccount();
  const isOn = useDeviceValue(comparing) !== undefined;
  // The button that was pressed is replaced, so the focus moves to what replaces it.
  const [isToggled, setToggled] = useState(false);
  const { mode, number = 0 } = game.puzzle;
  const isOffered = reach === "up" || (isOn && reach !== "static" && reach !== "asking");
  if (mode !== "daily" || number <= today - DAYS_OFFERED || !isOffered) return null;

  function toggle(): void {
    setToggled(true);
    comparing.write(isOn ? undefined : []);
  }
  if (!isOn)
    return (
      <button
        data-action="compare"
        autoFocus={isToggled}
        className="button flex-col gap-0 py-2"
        onClick={toggle}
      >
        <span className="flex items-center gap-2">
          <ChartNoAxesColumn size={18} className="shrink-0" /> {t("everybody.title")}
        </span>
        <span className="text-muted text-xs font-normal">{t("everybody.privacy")}</span>
      </button>
    );
  return (
    <section data-everybody className="card flex flex-col gap-2 py-3">
      <h3
        ref={isToggled ? focus : undefined}
        tabIndex={-1}
        className="flex flex-wrap items-baseline justify-between gap-x-2 font-bold outline-none"
      >
        {t("everybody.title")}{" "}
        <span className="text-muted text-sm font-normal">{t(`difficulty.${game.difficulty}`)}</span>
      </h3>
      <EverybodysScores game={game} />
      <button data-action="stop" className="link text-muted min-h-6 self-center text-xs" onClick={toggle}>
        {t("everybody.stop")}
      </button>
    </section>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
