import type { ReactNode } from "react";
import type { Score } from "@/lib/games/score";
import { Numeral } from "./numeral";

function Badge({ count, look }: { count: number | undefined; look: string }): ReactNode {
  return (
    <span className="badge-cell" aria-hidden>
      {count !== undefined && (
        <span className={`badge ${count > 0 ? look : ""}`}>
          <Numeral of={count} />
        </span>
      )}
    </span>
  );
}

/** The two counts beside a row. Without a score it only keeps their room. */
export function ScoreBadges({ score }: { score?: Score }): ReactNode {
  return (
    <>
      <Badge count={score?.bulls} look="badge-bull" />
      <Badge count={score?.cows} look="badge-cow" />
    </>
  );
}
