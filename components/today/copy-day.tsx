import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { makeDayText, type DayScore } from "@/lib/share/day-text";
import { headerScoreOf } from "@/lib/share/share-text";
import { useSite } from "../site/site";
import { usePreferences } from "../site/use-preferences";
import { CopyButton } from "../ui/copy-button";
import { ShareButton } from "../ui/share-button";
import { useDay, type DayGame } from "../site/use-day";

function scoresOf({ id, game, result }: DayGame): DayScore[] {
  if (!game || !result) return [];
  const tries = result.won ? result.tries : undefined;
  return [{ game: id, ...headerScoreOf(game, tries) }];
}

/** Copies the day's finished games as one message, once there is one. */
export function CopyDay({ today }: { today: number }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { shareLink } = usePreferences();
  const scores = useDay(today).flatMap(scoresOf);
  if (scores.length === 0) return null;
  const link = shareLink ? location.origin + pathTo(locale, "today") : undefined;
  const text = makeDayText({ locale, number: today, scores }, link);
  return (
    <CopyButton label={t("today.copy")} text={text}>
      <ShareButton text={text} />
    </CopyButton>
  );
}
