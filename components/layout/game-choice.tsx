import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { rewriteAddress } from "@/browser/site/address";
import type { GameId } from "@/lib/games/game";
import { Choice } from "../ui/choice";
import { HOME_GAME, SITE } from "@/lib/site/identity";
import { tabKeyOf } from "@/lib/games/definitions";
import { useBrowserValue } from "../ui/use-browser-value";

/** The game that the address asks for. */
export function askedGame(): GameId {
  const asked = new URLSearchParams(location.search).get("game");
  return SITE.games.find((game) => game === asked) ?? HOME_GAME;
}

/** What a link to a page about one game ends in. */
export function queryFor(game: GameId): string {
  return game === HOME_GAME ? "" : `?game=${game}`;
}

/** The game that a page is about. It is kept in `?game=`, so that Back and a reload return to it. */
export function useGameChoice(): [GameId, (game: GameId) => void] {
  const asked = useBrowserValue(askedGame, HOME_GAME);
  const [chosen, setChosen] = useState<GameId>();
  function choose(game: GameId): void {
    rewriteAddress(`?game=${game}`);
    setChosen(game);
  }
  return [chosen ?? asked, choose];
}

export function GameChoice({
  game,
  onChange,
}: {
  game: GameId;
  onChange: (game: GameId) => void;
}): ReactNode {
  const { t } = useTranslation();
  const options = SITE.games.map((value) => ({ value, label: t(tabKeyOf(value)) }));
  return <Choice hideLabel label={t("stats.game")} options={options} value={game} onChange={onChange} />;
}
