import { DEFINITIONS } from "../games/definitions";
import { MAIN_GAME, type GameId } from "../games/game";
import { SITE } from "../site/identity";

const [first = MAIN_GAME, ...rest] = SITE.games.filter((game) => DEFINITIONS[game].uses.races);

/** The site's games that can be raced. Where it offers none, the main game stands in. */
export const RACE_GAMES: readonly [GameId, ...GameId[]] = [first, ...rest];
