import { outcome, playAll } from "../games/play";
import { gameOf, lexiconFor, type PackWord } from "./puzzles";

/** Nothing if a move breaks the rules. No word list is asked, since a device that is offline may have had none. */
export function replay(word: PackWord, moves: readonly string[]): "won" | "lost" | undefined {
  const game = playAll(gameOf(word), moves, lexiconFor(word, []));
  if (!game) return undefined;
  return outcome(game) === "won" ? "won" : "lost";
}
