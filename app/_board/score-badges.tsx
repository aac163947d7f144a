import type { ReactNode } from "react";
import type { Score } from "@/lib/game/score";
import { Numeral } from "./numeral";

/** The two counts beside a row. Without a score it only keeps their room. */
export function ScoreBadges({ score }: { score?: Score }): ReactNode {
  return (
    <>
      <span className="badge-cell" aria-hidden>
        {score && (
          <span className={`badge ${score.bulls > 0 ? "badge-bull" : ""}`}>
            <Numeral of={score.bulls} />
          </span>
        )}
      </span>
      <span className="badge-cell" aria-hidden>
        {score && (
          <span className={`badge ${score.cows > 0 ? "badge-cow" : ""}`}>
            <Numeral of={score.cows} />
          </span>
        )}
      </span>
    </>
  );
}
