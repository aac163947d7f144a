import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf } from "@/lib/games/definitions";
import type { Game } from "@/lib/games/game";
import { outcome } from "@/lib/games/play";
import type { Review } from "@/lib/solver/review";
import { useReviewWording } from "./use-review-wording";

/** A bar for the words left after each move. The scale is logarithmic, so that each halving shows alike. */
export function WordsLeftChart({
  game,
  review: { moves, costliest },
}: {
  game: Game;
  review: Review;
}): ReactNode {
  const { t } = useTranslation();
  const { shown, number } = useReviewWording();
  const start = moves[0]?.before ?? 1;
  const solvedAfter = definitionOf(game.puzzle).solvedAfter(game);
  const winningRow = outcome(game) === "won" ? moves.length - 1 : undefined;
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="font-bold">{t("coach.left")}</h3>
        <p className="text-muted">{t("count.words", { count: start })}</p>
      </div>
      <ol className="grid grid-cols-[auto_auto_1fr] gap-x-2 gap-y-1 tabular-nums @max-[15rem]:grid-cols-[auto_1fr]">
        {moves.map(({ move, after }, row) => (
          <li key={row} className="col-span-full grid grid-cols-subgrid items-center">
            <span aria-hidden className="text-muted text-end text-xs">
              {number(row + 1)}
            </span>
            <b translate="no" className="wrap-anywhere">
              {shown(move)}
            </b>{" "}
            <span className="flex items-center gap-1.5 @max-[15rem]:col-start-2">
              {row !== winningRow && (
                <>
                  <span
                    className={`h-3 min-w-1.5 rounded-sm ${row === costliest?.row ? "bg-[#c98a00] forced-colors:bg-cow" : "bg-bull"}`}
                    style={{ width: `calc((100% - 3em) * ${Math.log(after) / Math.log(start + 1)})` }}
                  />
                  {number(after)}
                </>
              )}
              {solvedAfter.includes(row + 1) && (
                <Check
                  role="img"
                  aria-label={t("result.solved")}
                  size="1.2em"
                  className="text-bull shrink-0"
                />
              )}
            </span>
          </li>
        ))}
      </ol>
      {solvedAfter.length > 1 && <p className="text-muted text-xs">{t("coach.summed")}</p>}
    </>
  );
}
