import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RaceView } from "@/lib/race/view";
import { byProgress } from "@/lib/race/standings";
import { ProgressPips } from "./progress-pips";
import { useWording } from "./use-wording";

/** Everybody's progress, the leaders first: one line that scrolls on a phone, and a column beside a wide board. */
export function Rivals({ race }: { race: RaceView }): ReactNode {
  const { t } = useTranslation();
  const { nameOf, figure } = useWording();
  const rows = race.rows.filter(({ presence }) => presence !== "left").sort(byProgress);
  return (
    <ol
      tabIndex={0}
      aria-label={t("race.racers", { number: figure(rows.length) })}
      className="relative flex shrink-0 gap-1 overflow-auto px-[12px] pb-1 -outline-offset-2 [scrollbar-width:none] lg:absolute lg:start-full lg:top-3 lg:max-h-[calc(100%-1.5rem)] lg:w-60 lg:flex-col lg:[scrollbar-width:thin]"
    >
      {rows.map((row) => (
        <li
          key={row.seat}
          data-player={nameOf(row)}
          data-played={row.tally.played}
          className={`bg-card flex shrink-0 flex-col gap-x-3 gap-y-0.5 rounded-xl border px-2 py-1 lg:flex-row lg:justify-between lg:px-3 lg:py-2 ${row.seat === race.seat ? "border-ink" : "border-line"} ${row.presence === "away" ? "text-muted border-dashed" : ""}`}
        >
          <bdi className="max-w-24 self-start truncate text-xs leading-tight font-semibold lg:text-sm">
            {nameOf(row)}
          </bdi>
          {row.presence === "away" && <span className="sr-only">{t("race.away")}</span>}
          <ProgressPips progress={row.progress} length={race.board?.length ?? 0} />
        </li>
      ))}
    </ol>
  );
}
