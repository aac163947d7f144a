// A game is its puzzle, its difficulty and its moves. Everything else is derived from those.
import type { Word } from "../letters/letters";

export const GAME_IDS = ["mastermind", "colors", "wordguess"] as const;
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export const MODES = ["daily", "archive", "practice", "challenge"] as const;

export type GameId = (typeof GAME_IDS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Mode = (typeof MODES)[number];
export type Outcome = "playing" | "won" | "lost";

export type Puzzle = {
  locale: string;
  game: GameId;
  /** `daily` only if the game was started on the puzzle's own day. */
  mode: Mode;
  /** Daily and archive puzzles have one. */
  number?: number;
  answer: Word;
  tries: number;
};

export type Game = { puzzle: Puzzle; difficulty: Difficulty; moves: readonly Word[] };

export type Refusal = { reason: "too-short" | "too-long" | "not-a-word" | "repeated" | "finished" };
