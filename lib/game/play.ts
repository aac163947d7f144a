// Playing a move, and what follows from the moves. What differs between games is in each one's rules file.
import type { WordList } from "../language/word-file";
import { identity, type Word } from "../letters/letters";
import type { Game, Outcome, Refusal } from "./game";

export function triesSpent(game: Game): number {
  return game.moves.length;
}

export function outcome(game: Game): Outcome {
  const last = game.moves.at(-1);
  if (last && identity(last) === identity(game.puzzle.answer)) return "won";
  return triesSpent(game) >= game.puzzle.tries ? "lost" : "playing";
}

/** A refused move costs nothing. An accepted one is recorded in the dictionary's spelling. */
export function play(
  game: Game,
  move: Word,
  words: Pick<WordList, "find">,
): { game: Game } | { refusal: Refusal } {
  const { answer } = game.puzzle;
  if (outcome(game) !== "playing") return { refusal: { reason: "finished" } };
  if (move.keys.length < answer.keys.length) return { refusal: { reason: "too-short" } };
  if (move.keys.length > answer.keys.length) return { refusal: { reason: "too-long" } };
  // The answer is always accepted, even if the list has been edited since the game began.
  const word = identity(move) === identity(answer) ? answer : words.find(move);
  if (!word) return { refusal: { reason: "not-a-word" } };
  if (game.moves.some((played) => identity(played) === identity(word)))
    return { refusal: { reason: "repeated" } };
  return { game: { ...game, moves: [...game.moves, word] } };
}
