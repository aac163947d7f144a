import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf } from "@/lib/games/definitions";
import type { Game } from "@/lib/games/game";
import { outcome } from "@/lib/games/play";
import type { Review } from "@/lib/solver/review";
import { useReviewWording } from "./use-review-wording";
import { PuzzleWord } from "../site/puzzle-word";

/** In the last column, which large text moves under the word. */
const BAR = "-col-start-2 flex items-center gap-1.5";

/** A bar for the words at the start and after each move. The scale is logarithmic, so that each halving shows alike. */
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
  const bar = (count: number, color: string): ReactNode => (
    <>
      <span
        className={`h-3 min-w-1.5 rounded-sm ${color}`}
        style={{ width: `calc((100% - 3.5em) * ${Math.log(count) / Math.log(start + 1)})` }}
      />
      {number(count)}
    </>
  );
  return (
    <>
      <h3 className="font-bold">{t("coach.left")}</h3>
      <div className="grid grid-cols-[auto_auto_1fr] gap-x-2 gap-y-1 tabular-nums @max-[15rem]:grid-cols-[auto_1fr]">
        <p className={`${BAR} text-muted`}>{bar(start, "bg-muted/45")}</p>
        <ol className="col-span-full grid grid-cols-subgrid gap-y-1">
          {moves.map(({ move, after }, row) => (
            <li key={row} className="col-span-full grid grid-cols-subgrid items-center">
              <span aria-hidden className="text-muted text-end text-xs">
                {number(row + 1)}
              </span>
              <b translate="no" className="wrap-anywhere">
                <PuzzleWord>{shown(move)}</PuzzleWord>
              </b>{" "}
              <span className={BAR}>
                {row !== winningRow &&
                  bar(after, row === costliest?.row ? "forced-colors:bg-cow bg-[#c98a00]" : "bg-bull")}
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
      </div>
      {solvedAfter.length > 1 && <p className="text-muted text-xs">{t("coach.summed")}</p>}
    </>
  );
}
