// Checks a posted game by replaying its moves.
import type { Lexicon } from "../games/definition";
import type { Puzzle } from "../games/game";
import { giveUp, outcome, playAll, triesSpent } from "../games/play";
import { LOST, MOST_SHEET_TRIES } from "../league/sheet";
import type { PostedGame } from "../protocol/groups";

type Play = Pick<PostedGame, "difficulty" | "moves" | "gaveUp">;

/** The tries of a win, or `LOST`. Undefined if a move is against the rules, or the game is not over. */
export function verifiedTries(puzzle: Puzzle, posted: Play, lexicon: Lexicon): number | undefined {
  const game = playAll({ puzzle, difficulty: posted.difficulty, moves: [] }, posted.moves, lexicon);
  if (!game) return undefined;
  const ending = outcome(posted.gaveUp ? giveUp(game) : game);
  if (ending === "playing") return undefined;
  return ending === "won" ? Math.min(triesSpent(game), MOST_SHEET_TRIES) : LOST;
}
