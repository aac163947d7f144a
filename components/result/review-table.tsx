import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MoveReview } from "@/lib/solver/rate";
import type { Review } from "@/lib/solver/review";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { useReviewWording } from "./use-review-wording";
import { PuzzleWord, withPuzzleWords } from "../site/puzzle-word";

function Gauge({ label, value, color }: { label: string; value: number; color: string }): ReactNode {
  const { number } = useReviewWording();
  return (
    <div className="flex-1">
      <p className="flex justify-between gap-2 font-bold">
        {label} <span>{number(value)}</span>
      </p>
      <div className="bg-key mt-1 h-2 rounded-full">
        <div className={`h-2 rounded-full ${color}`} style={{ width: `${value}%` }} />
      </div>
    </div>
  );
}

/** Where large text leaves no room for columns, each figure takes a line and names itself. */
const FIGURE =
  "before:text-muted @max-[15rem]:flex @max-[15rem]:flex-wrap @max-[15rem]:justify-between @max-[15rem]:gap-x-2 @max-[15rem]:before:content-[attr(data-label)]";

function MoveRows({ review }: { review: MoveReview }): ReactNode {
  const { t } = useTranslation();
  const { uiDirection } = useSite();
  const { shown, number, ...wording } = useReviewWording();
  const { move, before, after, words = [], pick, skill, luck, isProbe } = review;
  const [clash, chances] = [wording.clash(review), wording.chances(review)];
  const figures = {
    left: `${number(before)}\u00a0${uiDirection === "rtl" ? "←" : "→"} ${number(after)}`,
    skill: number(skill),
    luck: luck === undefined ? "–" : number(luck),
  };
  return (
    <>
      <tr className="border-line border-t *:pe-1.5 *:pt-1 *:last:pe-0 @max-[15rem]:*:pe-0">
        <th scope="row" translate="no" className="text-start @max-[15rem]:block">
          <PuzzleWord>{shown(move)}</PuzzleWord>
        </th>
        {(["left", "skill", "luck"] as const).map((name) => (
          <td key={name} data-label={t(`coach.${name}`)} className={FIGURE}>
            {figures[name]}
          </td>
        ))}
      </tr>
      <tr>
        <td colSpan={4} className="text-muted pb-1 wrap-anywhere">
          {isProbe && <p>{t("review.probe")}</p>}
          {clash && <p translate="no">{withPuzzleWords(clash, "")}</p>}
          <p>
            {t("coach.pick")}: <PuzzleWord>{shown(pick)}</PuzzleWord>
          </p>
          {chances && <p>{chances}</p>}
          {after < before && words.some((word) => word !== move) && (
            <p>
              {t("coach.remaining")} {withPuzzleWords(words.map(isolated).join(", "), "")}
            </p>
          )}
        </td>
      </tr>
    </>
  );
}

/** The skill and luck of the game and of each move. */
export function ReviewTable({ review: { skill = 0, luck, moves } }: { review: Review }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div className="flex flex-wrap gap-x-4 gap-y-2">
        <Gauge label={t("coach.skill")} value={skill} color="bg-bull" />
        {luck !== undefined && <Gauge label={t("coach.luck")} value={luck} color="bg-cow" />}
      </div>
      <table className="w-full text-[0.8125rem] tabular-nums">
        <thead className="@max-[15rem]:hidden">
          <tr className="text-muted align-bottom text-xs leading-tight wrap-anywhere">
            {(["guess", "left", "skill", "luck"] as const).map((column) => (
              <th key={column} scope="col" className="pe-1.5 pb-1 text-start font-normal last:pe-0">
                {t(`coach.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map((move, row) => (
            <MoveRows key={row} review={move} />
          ))}
        </tbody>
      </table>
      <p className="text-muted text-xs">
        {t("coach.explain")} {t("coach.means")}
      </p>
    </>
  );
}
