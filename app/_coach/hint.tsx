import { useCallback, useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/games/game";
import { useSite } from "@/components/site/site";
import { useAsync } from "@/components/ui/use-async";
import { ask } from "@/browser/coach/ask";

/** The coach's next move. `onGiven` is called once there is one, so a failed download marks no game. */
export function Hint({ game, onGiven }: { game: Game; onGiven: () => void }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { value: word, failed } = useAsync(useCallback(() => ask(site, "hint", game), [site, game]));
  useEffect(() => {
    if (word !== undefined) onGiven();
  }, [word, onGiven]);
  if (failed) return t("site.loadFailed");
  return word === undefined ? t("coach.thinking") : t("coach.try", { word });
}
