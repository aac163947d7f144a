import type { ReactNode } from "react";
import type { Score } from "@/lib/game/score";

/** The two counts beside a row. Without a score it only keeps their room. */
export function ScoreBadges({ score }: { score?: Score }): ReactNode {
  return (
    <>
      <span className="badge-cell" aria-hidden>
        {score && <span className={`badge ${score.bulls > 0 ? "badge-bull" : ""}`}>{score.bulls}</span>}
      </span>
      <span className="badge-cell" aria-hidden>
        {score && <span className={`badge ${score.cows > 0 ? "badge-cow" : ""}`}>{score.cows}</span>}
      </span>
    </>
  );
}
