import { useQuery } from "@tanstack/react-query";
import { Fragment, useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeClash } from "@/lib/games/describe";
import type { Game } from "@/lib/games/game";
import { formatNumber } from "@/lib/language/localize";
import type { MoveReview } from "@/lib/solver/review";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { ask } from "@/browser/coach/ask";

function Gauge({ label, value, color }: { label: string; value: number; color: string }): ReactNode {
  const { locale } = useSite();
  return (
    <div className="flex-1">
      <p className="flex justify-between gap-2 font-bold">
        {label} <span>{formatNumber(value, locale)}</span>
      </p>
      <div className="bg-key mt-1 h-2 rounded-full">
        <div className={`h-2 rounded-full ${color}`} style={{ width: `${value}%` }} />
      </div>
    </div>
  );
}

function MoveTable({ moves }: { moves: readonly MoveReview[] }): ReactNode {
  const { t } = useTranslation();
  const { locale, letters, settings } = useSite();
  function shown(spelling: string): string {
    const { written, tiles } = letters.read(spelling);
    return written ?? tiles.map(letters.capital).join("");
  }
  const number = (value: number): string => formatNumber(value, locale);
  // Rounding must not show a slight chance as 0%, or a good one as 100%.
  const percent = (chance: number): string =>
    formatNumber(Number.isInteger(chance) ? chance : Math.min(0.99, Math.max(0.01, chance)), locale, {
      style: "percent",
    });
  return (
    <table className="w-full text-[min(0.8125rem,3.4vw)] tabular-nums">
      <thead>
        <tr className="text-muted align-bottom text-[0.9em] leading-tight">
          {(["guess", "left", "skill", "luck"] as const).map((column) => (
            <th key={column} scope="col" className="pe-1.5 pb-1 text-start font-normal last:pe-0">
              {t(`coach.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {moves.map(({ move, before, after, words = [], pick, skill, chances, luck, contradicts }, row) => (
          <Fragment key={row}>
            <tr className="border-line border-t *:pe-1.5 *:pt-1 *:last:pe-0">
              <th scope="row" translate="no" className="text-start">
                {shown(move)}
              </th>
              <td>{`${number(before)} ${settings.direction === "rtl" ? "←" : "→"} ${number(after)}`}</td>
              <td>{number(skill)}</td>
              <td>{luck === undefined ? "–" : number(luck)}</td>
            </tr>
            <tr>
              <td colSpan={4} className="text-muted pb-1 wrap-anywhere">
                {contradicts && (
                  <p translate="no">
                    {t("coach.notTheAnswer", {
                      word: shown(move),
                      row: contradicts.row,
                      why: describeClash(contradicts.clash, t, letters),
                    })}
                  </p>
                )}
                <p>
                  {t("coach.pick")}: <span translate="no">{shown(pick)}</span>
                </p>
                {chances && percent(chances.played) !== percent(chances.best) && (
                  <p>{t("coach.chance", { played: percent(chances.played), best: percent(chances.best) })}</p>
                )}
                {after < before && words.some((word) => word !== move) && (
                  <p>
                    {t("coach.remaining")} <span translate="no">{words.join(", ")}</span>
                  </p>
                )}
              </td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

export function ReviewCard({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const [progress, setProgress] = useState(0);
  const { data: review, isError } = useQuery(
    { queryKey: ["review", game], queryFn: () => ask(site, "review", game, setProgress) },
    queryClient,
  );
  const end = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    end.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  }, [review]);
  if (isError) return <p role="alert">{t("site.loadFailed")}</p>;
  if (!review) {
    return (
      <label className="text-muted flex flex-col gap-2">
        {t("coach.thinking")}
        <progress value={progress} className="accent-bull w-full" />
      </label>
    );
  }
  return (
    <>
      {review.skill !== undefined && (
        <>
          <div className="flex flex-wrap gap-x-4 gap-y-2">
            <Gauge label={t("coach.skill")} value={review.skill} color="bg-bull" />
            {review.luck !== undefined && (
              <Gauge label={t("coach.luck")} value={review.luck} color="bg-cow" />
            )}
          </div>
          <MoveTable moves={review.moves} />
        </>
      )}
      <p>
        {t("coach.line")} <strong translate="no">{review.line.join(", ")}</strong>
        {!review.lineWins && <span className="block">{t("coach.lineLost")}</span>}
      </p>
      <p ref={end} className="text-muted text-xs">
        {t("coach.explain")} {t("coach.means")} {game.puzzle.answers.length > 1 && t("coach.summed")}
      </p>
    </>
  );
}
