import { DEFINITIONS } from "../games/definitions";
import { MAIN_GAME, type GameId } from "../games/game";
import { SITE } from "./identity";

const [first = MAIN_GAME, ...rest] = SITE.games.filter((game) =>
  DEFINITIONS[game].boardCount.practice.includes(1),
);

/** The site's games that can be played on one word. Where it offers none, the main game stands in. */
export const ONE_WORD_GAMES: readonly [GameId, ...GameId[]] = [first, ...rest];
