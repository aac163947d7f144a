import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { compare } from "@/browser/scores/compare";
import { definitionOf } from "@/lib/games/definitions";
import { slotOf, type Game } from "@/lib/games/game";
import { mostTriesOfWin } from "@/lib/games/play";
import { resultOf } from "@/lib/history/statistics";
import { FEWEST_SCORES } from "@/lib/protocol/scores";
import { placeAmong } from "@/lib/scores/score";
import { queryClient } from "../query/client";
import { useAccount } from "../site/use-account";
import { TriesChart } from "./tries-chart";

/** Sends the game's score, and shows it among the others. */
export function EverybodysScores({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { reach } = useAccount();
  const { puzzle, difficulty, hinted } = game;
  const result = resultOf(game);
  const tries = result?.won ? result.tries : undefined;
  const { data, isError, refetch } = useQuery(
    { queryKey: ["scores", slotOf(puzzle), difficulty, tries, hinted, reach], queryFn: () => compare(game) },
    queryClient,
  );
  const { total = 0, wins, isCounted } = data ?? {};
  function summary(): string {
    if (!wins) return t("everybody.few", { number: total, least: FEWEST_SCORES });
    if (!isCounted) return t("everybody.total", { number: total });
    return t("everybody.place", { rank: placeAmong(wins, tries), number: total });
  }
  return (
    <>
      <div aria-live="polite" aria-busy={!data && !isError} className="min-h-5 text-sm">
        {data && <p className={wins && "font-semibold"}>{summary()}</p>}
        {data && !isCounted && (
          <p className="text-muted">{t(hinted ? "everybody.hinted" : "everybody.uncounted")}</p>
        )}
        {isError && !data && (
          <p>
            {t("everybody.failed")}{" "}
            <button className="link" onClick={() => void refetch()}>
              {t("site.retry")}
            </button>
          </p>
        )}
      </div>
      {wins && (
        <TriesChart
          wins={wins}
          losses={wins.reduce((left, count) => left - count, total)}
          fewest={definitionOf(puzzle).fewestTries(puzzle.answers.length)}
          most={mostTriesOfWin(game)}
          highlight={isCounted ? (tries ?? "lost") : undefined}
        />
      )}
    </>
  );
}
