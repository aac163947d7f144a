import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";

type Props = {
  /** By their tries, from 0 up. */
  wins: readonly number[];
  /** Gets a last column, if given. */
  losses?: number;
  fewest: number;
  most: number;
  highlight?: number | "lost";
};

/** A column for each number of tries from `fewest` to `most`, and beyond if a win took more. */
export function TriesChart({ wins, losses, fewest, most, highlight }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const columns = Array.from({ length: Math.max(most, wins.length - 1) - fewest + 1 }, (_, index) => {
    const tries = fewest + index;
    const name: string = t("result.won", { count: tries });
    return {
      id: tries as Props["highlight"],
      name,
      label: formatNumber(tries, ui),
      count: wins[tries] ?? 0,
    };
  });
  if (losses !== undefined) columns.push({ id: "lost", name: t("result.lost"), label: "X", count: losses });
  const highest = Math.max(1, ...columns.map(({ count }) => count));
  // Longer numbers would run into each other.
  const isRoomy = highest < (columns.length > 8 ? 1000 : 10_000);
  return (
    <ol
      aria-label={t("stats.distribution")}
      className="text-muted flex h-[5.5rem] items-end gap-[4px] text-center text-[min(0.75rem,4vw)] whitespace-nowrap"
    >
      {columns.map(({ id, name, label, count }) => (
        <li key={id} className="min-w-0 flex-1">
          <span className="sr-only">{`${name}: ${count}`}</span>
          <div aria-hidden>
            {count > 0 && isRoomy && formatNumber(count, ui)}
            <div
              className={`mb-1 rounded-t-md rounded-b-xs ${id === highlight ? "bg-bull" : "bg-muted/45"}`}
              style={{ height: `${0.2 + (2.8 * count) / highest}rem` }}
            />
            {label}
          </div>
        </li>
      ))}
    </ol>
  );
}
