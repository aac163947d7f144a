import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/game/game";
import type { WordList } from "@/lib/language/word-file";
import { possibleAnswers, wordsLeft } from "@/lib/solver/words-left";
import { useSite } from "../_site/site";

export function WordsLeft({ game, words }: { game: Game; words: WordList }): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const count = useMemo(
    () => wordsLeft(game, possibleAnswers(game, words, letters)).length,
    [game, words, letters],
  );
  return (
    <span aria-live="polite" className="text-muted text-xs whitespace-nowrap">
      {t("count.wordsLeft", { count })}
    </span>
  );
}
