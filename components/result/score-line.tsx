import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf } from "@/lib/games/definitions";
import type { Game } from "@/lib/games/game";
import { outcome, triesAllowed, triesSpent } from "@/lib/games/play";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import type { ReviewState } from "./use-review";

type Props = ReviewState & { id: string; game: Game };

/** A line that is too long breaks between the two players. */
const HALVES = "flex flex-wrap justify-center gap-x-[0.3em]";

/** The player's tries beside the coach's. It takes the room of its longest outcome, so nothing moves when that comes. */
export function ScoreLine({ id, game, review, failed }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const countsMisses = definitionOf(game.puzzle).move === "letter" && game.difficulty !== "hard";
  const scoreOf = (count: number): string =>
    countsMisses ? t("review.misses", { count }) : formatNumber(count, ui);
  const own =
    outcome(game) === "won" ? t("review.you", { score: scoreOf(triesSpent(game)) }) : t("review.youLost");
  const won = (tries: number): string => t("review.coach", { score: scoreOf(tries) });
  const lost = t("review.coachLost");
  const coach = review ? (review.lineWins ? won(review.lineTries) : lost) : t("review.coach", { score: "…" });
  const outcomes = new Set([
    lost,
    ...Array.from({ length: triesAllowed(game) + 1 }, (_, tries) => won(tries)),
  ]);
  return (
    <div className="grid items-center leading-tight font-bold *:col-start-1 *:row-start-1 min-[22rem]:text-lg">
      <p id={id} data-score aria-busy={!review && !failed} className={HALVES}>
        <span>{failed ? own : `${own} · `}</span>
        {!failed && <span>{coach}</span>}
      </p>
      {[...outcomes].map((each) => (
        <span
          key={each}
          data-own={`${own} ·`}
          data-coach={each}
          className={`${HALVES} invisible before:content-[attr(data-own)] after:content-[attr(data-coach)]`}
        />
      ))}
    </div>
  );
}
