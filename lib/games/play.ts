// Playing a move, and what follows from the moves. What differs between games is in each one's rules file.
import type { Word } from "../letters/letters";
import { colors } from "./colors";
import type { Difficulty, Game, GameId, Lexicon, Outcome, Refusal, Rules } from "./game";
import { mastermind } from "./mastermind";
import { wordguess } from "./wordguess";

export const RULES: Record<GameId, Rules> = { mastermind, colors, wordguess };

export function triesSpent(game: Game): number {
  return RULES[game.puzzle.game].triesSpent(game);
}

export function triesAllowed(game: Game): number {
  return RULES[game.puzzle.game].triesAllowed(game);
}

export function triesLeft(game: Game): number {
  return triesAllowed(game) - triesSpent(game);
}

export function outcome(game: Game): Outcome {
  if (RULES[game.puzzle.game].isSolved(game)) return "won";
  return game.gaveUp || triesLeft(game) <= 0 ? "lost" : "playing";
}

/** A refused move costs nothing. An accepted one is recorded in the dictionary's spelling. */
export function play(game: Game, move: Word, lexicon: Lexicon): { game: Game } | { refusal: Refusal } {
  if (outcome(game) !== "playing") return { refusal: { reason: "finished" } };
  const judged = RULES[game.puzzle.game].judge(game, move, lexicon);
  return "refusal" in judged ? judged : { game: { ...game, moves: [...game.moves, judged.move] } };
}

/** The test of whether a word could be the answer, going by the feedback to one move. */
export function fits({ puzzle }: Game, move: Word): (word: Word) => boolean {
  const { feedback } = RULES[puzzle.game];
  const real = feedback(puzzle.answer, move);
  return (word) => feedback(word, move) === real;
}

export function giveUp(game: Game): Game {
  return outcome(game) === "playing" ? { ...game, gaveUp: true } : game;
}

export function hasBegun(game: Game): boolean {
  return game.moves.length > 0 || game.gaveUp === true || game.hinted === true;
}

export function hasShownHelp(game: Game): boolean {
  return RULES[game.puzzle.game].hasShownHelp(game);
}

/** The difficulty can be set only before the first move, and before any help has been seen. */
export function withDifficulty(game: Game, difficulty: Difficulty): Game {
  return hasBegun(game) || hasShownHelp(game) ? game : { ...game, difficulty };
}
