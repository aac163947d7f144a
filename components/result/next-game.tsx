import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pageOf, pathTo } from "@/browser/site/paths";
import type { GameId } from "@/lib/games/game";
import { useSite } from "../site/site";
import { useDay } from "../site/use-day";
import { SITE } from "@/lib/site/identity";

type Props = { after: GameId; today: number; isDaily: boolean };

/** A link to the day's next unfinished game, in the order of the tabs, or to Today when none is left. */
export function NextGame({ after, today, isDaily }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const day = useDay(today);
  const place = SITE.games.indexOf(after);
  const round = [...day.slice(place + 1), ...day.slice(0, isDaily ? place : place + 1)];
  const next = round.find(({ result }) => !result)?.id;
  return (
    <a className="button" href={pathTo(locale, next ? pageOf(next) : "today")}>
      {next ? t("result.nextGame", { game: t(`${next}.name`) }) : t("today.title")}
      <ArrowRight size={16} className="shrink-0 rtl:-scale-x-100" />
    </a>
  );
}
