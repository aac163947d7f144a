import { useEffect, useState } from "react";
import type { Game } from "@/lib/games/game";
import type { TaskResult } from "@/lib/solver/tasks";
import { useSite } from "@/components/site/site";

type Deduction = TaskResult<"deduce">;

/** What an easy word game shows. Marks once proved stay proved, so the last answer stands until the next comes. */
export function useDeduction(game: Game | undefined): Deduction | undefined {
  const site = useSite();
  const [known, setKnown] = useState<Deduction & { answer: string }>();
  const isEasy = game?.difficulty === "easy" && game.puzzle.game !== "wordguess";
  useEffect(() => {
    if (!isEasy) return;
    let wanted = true;
    import("@/browser/coach/ask")
      .then(({ ask }) => ask(site, "deduce", game))
      .then((deduction) => wanted && setKnown({ ...deduction, answer: game.puzzle.answer.spelling }))
      .catch(() => wanted && setKnown(undefined));
    return () => void (wanted = false);
  }, [site, game, isEasy]);
  return isEasy && known?.answer === game.puzzle.answer.spelling ? known : undefined;
}
