import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { openPlayedOn } from "@/browser/play/play-on";
import type { Game } from "@/lib/games/game";
import { outcome } from "@/lib/games/play";
import { formatList } from "@/lib/language/localize";
import { playOn } from "@/lib/puzzle/played-on";
import type { MoveReview } from "@/lib/solver/rate";
import type { Costliest } from "@/lib/solver/story";
import { useSite } from "../site/site";
import { useReviewWording } from "./use-review-wording";
import { PuzzleWord, withPuzzleWords } from "../site/puzzle-word";
import { isolated } from "@/lib/text/isolated";

type Props = { game: Game; move: MoveReview; costliest: Costliest };

/** Why the move cost, as sentences: what was wrong with it, what was left, and what the coach would have done. */
function useReasons({ move, costliest }: Props): string[] {
  const { t } = useTranslation();
  const { ui } = useSite();
  const { shown, number, percent, clash, chances } = useReviewWording();
  const { isNoAnswer, isAllNew, certain, words, split, share } = costliest;
  const [word, pick] = [shown(move.move), shown(move.pick)];

  function comparison(): string | undefined {
    if (split && number(split.played) !== number(split.best))
      return t("review.split", { word, pick, played: number(split.played), best: number(split.best) });
    if (share && percent(share.played) !== percent(share.best))
      return t("review.share", {
        letter: word,
        pick,
        played: percent(share.played),
        best: percent(share.best),
      });
    return move.pick === certain ? undefined : `${t("coach.pick")}: ${isolated(pick)}`;
  }

  return [
    isNoAnswer ? t("review.noAnswer", { word }) : !isAllNew && clash(move),
    certain && t("review.certain", { word: shown(certain) }),
    words?.length && `${t("coach.remaining")} ${formatList(words.map(shown).map(isolated), ui)}`,
    comparison(),
    chances(move),
  ].filter((reason) => typeof reason === "string");
}

export function CostliestMove(props: Props): ReactNode {
  const { t } = useTranslation();
  const { shown } = useReviewWording();
  const { game, move, costliest } = props;
  // Under today's rules, a game from before they were corrected may be over by then.
  const canPlayOn = outcome(playOn(game, costliest.row, 0)) === "playing";
  return (
    <>
      <h3 className="text-muted">
        {t("review.costliest")}: <PuzzleWord className="text-ink font-bold">{shown(move.move)}</PuzzleWord>
      </h3>
      {useReasons(props).map((reason) => (
        <p key={reason} translate="no">
          {withPuzzleWords(reason, "")}
        </p>
      ))}
      {canPlayOn && (
        <button className="button mt-1 self-start" onClick={() => openPlayedOn(game, costliest.row)}>
          {t("review.playOn")}
        </button>
      )}
    </>
  );
}
