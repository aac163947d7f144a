import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { shownKey } from "@/browser/play/address";
import { forgetShown } from "@/browser/play/forget-shown";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { useDay } from "../site/use-day";

/** Leads to the day's first unfinished game, and to practice once there is none. */
export function PlayButton({ today }: { today: number }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const game = useDay(today).find(({ result }) => !result)?.id;
  if (!game)
    return (
      <a className="button" href={`${pathTo(locale)}?practice`}>
        {t("mode.practice")}
      </a>
    );
  return (
    <a
      className="button button-main"
      href={pathTo(locale, pageOf(game))}
      data-forgets={shownKey({ locale, game, mode: "daily" })}
      onClick={forgetShown}
    >
      {t("game.playToday")}
    </a>
  );
}
