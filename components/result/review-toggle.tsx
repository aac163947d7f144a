import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/games/game";
import { onDemand } from "../ui/on-demand";

const ReviewCard = onDemand(async () => (await import("./review-card")).ReviewCard);

/** The coach is fetched only when its review is asked for. */
export function ReviewToggle({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <section className="card p-0">
      <button
        className="flex min-h-11 w-full items-center justify-between rounded-2xl px-4 text-start font-semibold"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t("coach.review")} <span aria-hidden>{open ? "−" : "+"}</span>
      </button>
      {open && (
        <div className="flex flex-col gap-3 px-4 pb-4 text-sm">
          <ReviewCard game={game} />
        </div>
      )}
    </section>
  );
}
