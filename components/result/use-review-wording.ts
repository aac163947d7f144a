import { useTranslation } from "react-i18next";
import { describeClash } from "@/lib/games/describe";
import { formatNumber, formatShare } from "@/lib/language/localize";
import { shownWord } from "@/lib/letters/shown-word";
import type { MoveReview } from "@/lib/solver/rate";
import { useSite } from "../site/site";

/** What the story and the table both say. */
type Wording = {
  shown: (spelling: string) => string;
  number: (value: number) => string;
  percent: (share: number) => string;
  clash: (move: MoveReview) => string | undefined;
  chances: (move: MoveReview) => string | undefined;
};

export function useReviewWording(): Wording {
  const { t } = useTranslation();
  const { ui, letters } = useSite();
  const shown = (spelling: string): string => shownWord(letters.read(spelling), letters);
  const percent = (share: number): string => formatShare(share, ui);
  return {
    shown,
    percent,
    number: (value) => formatNumber(value, ui, { maximumFractionDigits: value < 10 ? 1 : 0 }),
    clash({ move, contradicts }) {
      if (!contradicts) return undefined;
      const { row, clash } = contradicts;
      const why = describeClash("word" in clash ? { ...clash, word: shown(clash.word) } : clash, t, letters);
      return t("coach.notTheAnswer", { word: shown(move), row, why });
    },
    chances({ chances }) {
      if (!chances) return undefined;
      const [played, best] = [percent(chances.played), percent(chances.best)];
      return played === best ? undefined : t("coach.chance", { played, best });
    },
  };
}
