import { ChevronDown } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf } from "@/lib/games/definitions";
import type { Game } from "@/lib/games/game";
import type { Review } from "@/lib/solver/review";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { formatAverage } from "./average";
import { CostliestMove } from "./costliest-move";
import { ReviewTable } from "./review-table";
import type { ReviewState } from "./use-review";
import { useReviewWording } from "./use-review-wording";
import { WordsLeftChart } from "./words-left-chart";
import { withPuzzleWords } from "../site/puzzle-word";

type Props = { game: Game; review: Review };

const CARD = "card @container flex flex-col gap-1.5 p-[12px]";

/** Brings the score to the top, where it heads the story. */
function scrollToScore(story: HTMLElement | null): void {
  story?.closest("[data-review]")?.scrollIntoView({ block: "start" });
}

function scrollToTable(table: HTMLElement | null): void {
  table?.scrollIntoView({ block: "nearest" });
}

function Moves({ game, review }: Props): ReactNode {
  const { t } = useTranslation();
  const { shown, number } = useReviewWording();
  const { moves, costliest } = review;
  const best = moves[review.best ?? -1];
  const costly = moves[costliest?.row ?? -1];
  return (
    <>
      <div data-story="left" className={CARD}>
        <WordsLeftChart game={game} review={review} />
      </div>
      {best && (
        <div data-story="best" className={CARD}>
          <h3 className="text-muted">{t("review.best")}</h3>
          <p translate="no">
            {withPuzzleWords(
              t("review.cut", {
                word: shown(best.move),
                before: number(best.before),
                after: number(best.after),
              }),
              "",
            )}
          </p>
        </div>
      )}
      <div data-story="costliest" className={`${CARD} ${costly ? "border-[#c98a00]" : ""}`}>
        {costliest && costly ? (
          <CostliestMove game={game} move={costly} costliest={costliest} />
        ) : (
          <p>{t("review.noCost")}</p>
        )}
      </div>
    </>
  );
}

function Story({ game, review }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [hasTable, setHasTable] = useState(false);
  const { level, score } = review.hardness;
  const steady =
    definitionOf(game.puzzle).move === "letter"
      ? t("review.misses", { count: score })
      : formatAverage(score, ui);
  const hasMoves = review.moves.length > 0;
  return (
    <section ref={scrollToScore} className="flex flex-col gap-2 text-sm wrap-break-word">
      <p data-story="hardness" className="text-muted px-1">
        {t(`review.${level}`, { score: steady ?? "" })}
      </p>
      {hasMoves && <Moves game={game} review={review} />}
      <p className="px-1">
        {t("coach.line")}{" "}
        <strong translate="no">{withPuzzleWords(review.line.map(isolated).join(", "), "")}</strong>
        {!review.lineWins && <span className="block">{t("coach.lineLost")}</span>}
      </p>
      {hasMoves && (
        <button
          aria-expanded={hasTable}
          className="link flex min-h-11 items-center gap-1 px-1 text-start"
          onClick={() => setHasTable(!hasTable)}
        >
          {t("review.table")}
          <ChevronDown size="1.1em" className={`shrink-0 ${hasTable ? "rotate-180" : ""}`} />
        </button>
      )}
      {hasTable && (
        <div ref={scrollToTable} className={`${CARD} scroll-mt-14 gap-3`}>
          <ReviewTable review={review} />
        </div>
      )}
    </section>
  );
}

export function ReviewCard({ game, review, progress, failed }: ReviewState & { game: Game }): ReactNode {
  const { t } = useTranslation();
  if (review) return <Story game={game} review={review} />;
  if (failed) return <p role="alert">{t("site.loadFailed")}</p>;
  return (
    <label className="text-muted flex flex-col gap-2 text-sm">
      {t("coach.thinking")}
      <progress value={progress} className="accent-bull w-full" />
    </label>
  );
}
