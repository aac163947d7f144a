import { ChevronDown } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/games/game";
import { ReviewCard } from "./review-card";
import { ScoreLine } from "./score-line";
import { useReview } from "./use-review";

/** The score against the coach, as one button with the review that it opens. */
export function ReviewToggle({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const scoreId = useId();
  const [isOpen, setOpen] = useState(false);
  const state = useReview(game);
  function toggle(): void {
    if (!isOpen && state.failed) state.retry();
    setOpen(!isOpen);
  }
  return (
    <div data-review className="flex scroll-my-3 flex-col gap-2">
      <div
        className={`border-line relative rounded-xl border px-[12px] py-2 text-center ${isOpen ? "bg-key" : "bg-card"}`}
      >
        <ScoreLine {...state} id={scoreId} game={game} />
        <button
          aria-expanded={isOpen}
          aria-describedby={scoreId}
          className="inline-flex min-h-6 items-center gap-1 text-sm after:absolute after:inset-0"
          onClick={toggle}
        >
          {t("coach.review")}
          <ChevronDown size="1.1em" className={`shrink-0 ${isOpen ? "rotate-180" : ""}`} />
        </button>
      </div>
      {isOpen && <ReviewCard {...state} game={game} />}
    </div>
  );
}
