import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Page } from "@/browser/board/page";
import { useSite } from "../site/site";

/** What a hosted board needs of the page: the same object until the game or the interface's language changes. */
export function usePage(game: Page["game"], example: Page["example"]): Page {
  const { t } = useTranslation();
  const site = useSite();
  return useMemo(() => ({ ...site, game, example, t }), [site, game, example, t]);
}
