import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RacerProgress } from "@/lib/race/race";
import { useWording } from "./use-wording";

const LOOK = { bull: "bg-bull", cow: "border-cow border-2", miss: "border-muted scale-50 border-2" };

/** A racer's best row as bulls and cows in no order, and the tries that they have spent. */
export function ProgressPips({ progress, length }: { progress: RacerProgress; length: number }): ReactNode {
  const { t } = useTranslation();
  const { figure } = useWording();
  const { bulls, cows, outcome, triesSpent } = progress;
  const counts = `${t("count.bulls", { count: bulls })}, ${t("count.cows", { count: cows })}`;
  const label = { playing: counts, won: t("result.solved"), lost: t("result.lost") }[outcome];
  return (
    <span className="flex shrink-0 items-center gap-1.5 text-xs leading-none tabular-nums">
      <span
        role="img"
        aria-label={label}
        className={`flex gap-0.5 ${outcome === "lost" ? "opacity-50" : ""}`}
      >
        {Array.from({ length }, (_, place) => (
          <span
            key={place}
            className={`rounded-full ${length > 7 ? "size-[7px]" : "size-[10px]"} ${LOOK[place < bulls ? "bull" : place < bulls + cows ? "cow" : "miss"]}`}
          />
        ))}
      </span>
      <span className="text-muted min-w-[1ch]">{figure(triesSpent)}</span>
      {outcome !== "playing" && <b aria-hidden>{outcome === "won" ? "✓" : "✗"}</b>}
    </span>
  );
}
