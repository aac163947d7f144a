import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { firstWeekday, formatDate, formatNumber } from "@/lib/language/localize";
import { makeAddress } from "@/lib/puzzle/address";
import { puzzleNumber, startOfDay } from "@/lib/puzzle/calendar";
import type { Played } from "@/browser/store/results";
import { useSite } from "../site/site";

/** `late` is a win after the puzzle's own day. */
export type DayState = "won" | "late" | "lost" | "playing" | "unplayed";

export const DAY_LOOKS: Record<DayState, string> = {
  won: "border-bull bg-bull text-card font-bold",
  late: "border-bull text-bull border-2 font-bold",
  lost: "border-key bg-key text-muted",
  playing: "border-ink border-dashed",
  unplayed: "border-line",
};

export function stateOf({ result }: Played): DayState {
  if (!result?.won) return result ? "lost" : "playing";
  return result.mode === "archive" ? "late" : "won";
}

/** Months are counted from that of the first puzzle. */
export function monthOf(number: number): number {
  const day = startOfDay(Math.max(1, number));
  return (day.getFullYear() - startOfDay(1).getFullYear()) * 12 + day.getMonth() - startOfDay(1).getMonth();
}

function firstOf(month: number): number {
  return puzzleNumber(new Date(startOfDay(1).getFullYear(), startOfDay(1).getMonth() + month, 1));
}

type Props = { month: number; today: number; states: ReadonlyMap<number, DayState>; gamePath: string };

export function Month({ month, today, states, gamePath }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const first = firstOf(month);
  const days = firstOf(month + 1) - first;
  const offset = (startOfDay(first).getDay() - firstWeekday(ui) + 7) % 7;

  return (
    <section>
      <h2 className="mb-2 font-semibold">{formatDate(startOfDay(first), ui, "month")}</h2>
      <div className="grid grid-cols-7 gap-1 text-center text-sm tabular-nums">
        {Array.from({ length: 7 }, (_, column) => (
          <span key={column} aria-hidden className="text-muted text-xs">
            {formatDate(startOfDay(first - offset + column), ui, "weekday")}
          </span>
        ))}
        {offset > 0 && <span style={{ gridColumn: `span ${offset}` }} />}
        {Array.from({ length: days }, (_, index) => {
          const number = first + index;
          const state = states.get(number) ?? "unplayed";
          const day = formatNumber(index + 1, ui);
          return number < 1 || number > today ? (
            <span key={number} className="text-muted grid h-9 place-items-center">
              {day}
            </span>
          ) : (
            <a
              key={number}
              href={gamePath + makeAddress({ mode: "archive", number })}
              data-day={state === "late" ? "won" : state}
              aria-current={number === today ? "date" : undefined}
              aria-label={`${formatDate(startOfDay(number), ui, "long")}, ${t("game.number", { number })}: ${t(`archive.${state}`)}`}
              className={`ring-ink ring-offset-card grid h-9 place-items-center rounded-lg border ring-offset-1 aria-[current]:ring-2 ${DAY_LOOKS[state]}`}
            >
              {day}
            </a>
          );
        })}
      </div>
    </section>
  );
}
