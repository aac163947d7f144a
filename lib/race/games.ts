import { DEFINITIONS } from "../games/definitions";
import { MAIN_GAME, type GameId } from "../games/game";
import { SITE } from "../site/identity";
import type { Choices } from "./race";

const [first = MAIN_GAME, ...rest] = SITE.games.filter((game) => DEFINITIONS[game].uses.races);

/** The site's games that can be raced. Where it offers none, the main game stands in. */
export const RACE_GAMES: readonly [GameId, ...GameId[]] = [first, ...rest];

export const USUAL_CHOICES: Choices = { game: first, rounds: 3, seconds: 300, tieBreak: "time" };
