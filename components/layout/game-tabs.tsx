import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { GAME_IDS } from "@/lib/games/game";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";

export const GameTabs = memo(function GameTabs({ page }: { page: string }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  return (
    <nav
      aria-label={t("site.games")}
      className="border-line mx-3 flex shrink-0 border-b text-[min(0.9375rem,4.1vw)]"
    >
      {GAME_IDS.map((game) => (
        <a
          key={game}
          href={pathTo(locale, pageOf(game))}
          aria-current={page === pageOf(game) ? "page" : undefined}
          className="text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink short:min-h-8 -mb-px grid min-h-10 flex-auto place-items-center px-1 text-center leading-tight aria-[current]:border-b-2 aria-[current]:font-semibold"
        >
          {t(`${game}.name`)}
        </a>
      ))}
    </nav>
  );
});
