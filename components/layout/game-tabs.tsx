"use client";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pageOf, pathTo } from "@/browser/site/paths";
import type { GameId } from "@/lib/games/game";
import { useSite } from "../site/site";
import { SITE } from "@/lib/site/identity";
import { tabKeyOf } from "@/lib/games/definitions";

/** The board shows the tick of each game that is done. */
export function GameTabs({ current }: { current: GameId }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  return (
    <nav aria-label={t("site.games")} className="tabs">
      {SITE.games.map((game) => (
        <a
          key={game}
          href={pathTo(locale, pageOf(game))}
          aria-current={game === current ? "page" : undefined}
        >
          {t(tabKeyOf(game))}
          <span data-done={game} role="img" hidden />
        </a>
      ))}
    </nav>
  );
}
