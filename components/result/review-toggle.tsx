import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/games/game";
import { onDemand } from "../ui/on-demand";

const ReviewCard = onDemand(async () => (await import("./review-card")).ReviewCard);

/** The coach is fetched only when its review is asked for. Children are further buttons for its row. */
export function ReviewToggle({ game, children }: { game: Game; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className="flex flex-wrap gap-2 text-sm *:flex-1 *:px-2">
        <button
          className={`button ${open ? "bg-key" : ""}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {t("coach.review")}
        </button>
        {children}
      </div>
      {open && (
        <section className="card flex flex-col gap-3 p-3 text-sm">
          <ReviewCard game={game} />
        </section>
      )}
    </>
  );
}
