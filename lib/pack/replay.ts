import { outcome, play } from "../games/play";
import { gameOf, lexiconFor, type PackWord } from "./puzzles";

/** Nothing if a move breaks the rules. No word list is asked, since a device that is offline may have had none. */
export function replay(word: PackWord, moves: readonly string[]): "won" | "lost" | undefined {
  const lexicon = lexiconFor(word, []);
  let game = gameOf(word);
  for (const move of moves) {
    const played = play(game, lexicon.letters.read(move), lexicon);
    if ("refusal" in played) return undefined;
    ({ game } = played);
  }
  return outcome(game) === "won" ? "won" : "lost";
}
