import { Check, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { firstWeekday, formatDate } from "@/lib/language/localize";
import { startOfDay } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";

const LOOKS = {
  played: "bg-bull text-card border-bull",
  rested: "bg-card text-bull border-bull border-dashed",
  unplayed: "bg-card border-card forced-colors:border-line",
};
const LABELS = { played: "stats.played", rested: "streak.rested", unplayed: "archive.unplayed" } as const;

type Props = { today: number; counted: ReadonlySet<number>; rested: readonly number[] };

/** This week's days. A missed day looks like one to come. */
export function Week({ today, counted, rested }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const first = today - ((startOfDay(today).getDay() - firstWeekday(ui) + 7) % 7);
  return (
    <ol className="grid grid-cols-7 gap-1 text-center text-xs">
      {Array.from({ length: 7 }, (_, index) => {
        const day = first + index;
        const isPlayed = counted.has(day) && day <= today + 1;
        const state = isPlayed ? "played" : rested.includes(day) ? "rested" : "unplayed";
        return (
          <li
            key={day}
            data-weekday={state}
            aria-current={day === today ? "date" : undefined}
            className="group flex flex-col items-center gap-1 aria-[current]:font-bold"
          >
            <span
              className={`outline-ink grid size-8 place-items-center rounded-full border-2 outline-offset-1 group-aria-[current]:outline-2 ${LOOKS[state]}`}
            >
              {state === "played" && <Check size={16} strokeWidth={3} />}
              {state === "rested" && <Moon size={14} />}
            </span>
            <span aria-hidden>{formatDate(startOfDay(day), ui, "weekday")}</span>
            <span className="sr-only">{`${formatDate(startOfDay(day), ui, "day")}: ${t(LABELS[state])}`}</span>
          </li>
        );
      })}
    </ol>
  );
}
