import type { BoardKey } from "./board-strings";
import { colors } from "./colors";
import type { Definition } from "./definition";
import type { GameId } from "./game";
import { herd } from "./herd";
import { mastermind } from "./mastermind";
import { wordguess } from "./wordguess";

export const DEFINITIONS: Record<GameId, Definition> = { mastermind, colors, wordguess, herd };

/** The definition of a puzzle's, a record's or a result's game. */
export function definitionOf({ game }: { game: GameId }): Definition {
  return DEFINITIONS[game];
}

export function tabKeyOf(game: GameId): BoardKey {
  return DEFINITIONS[game].tabKey ?? `${game}.name`;
}
