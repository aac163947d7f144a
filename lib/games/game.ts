// What is stored of a game. Scores, the outcome and the board are derived from it.
import type { Word } from "../letters/letters";

/** In the order of the tabs. Each has a definition. */
export const GAME_IDS = ["mastermind", "colors", "wordguess", "herd"] as const;
export const [MAIN_GAME] = GAME_IDS;
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export const MODES = ["daily", "archive", "practice", "challenge"] as const;

export type GameId = (typeof GAME_IDS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Mode = (typeof MODES)[number];
export type Outcome = "playing" | "won" | "lost";

/** What a game can be played with, apart from its usual rules. */
export type Variant = {
  /** No word repeats a letter. */
  isograms?: boolean;
  /** A guess earns only its counts of bulls and cows. */
  counts?: boolean;
};

/** Names a puzzle: in an address, in storage, and before its answers are known. */
export type PuzzleName = {
  locale: string;
  game: GameId;
  /** `daily` only if the game was started on the puzzle's own day. */
  mode: Mode;
  /** Daily and archive puzzles have one. */
  number?: number;
  /** Practice and challenge puzzles have one instead. */
  id?: string;
};

export type Puzzle = PuzzleName &
  Variant & {
    /** One for each board, all of one length. */
    answers: readonly [Word, ...Word[]];
    /** Guesses in a word game, misses in a game of letters. */
    tries: number;
  };

/** Pencil notes, a character each; `.` is none. */
export type Notes = {
  /** A string a row, with each board's tiles in turn: `b` bull, `c` cow, `-` miss. */
  rows?: readonly string[];
  /** By scoring key, a character a board: `i` in the word, `-` not. */
  letters?: Readonly<Record<string, string>>;
};

export type Game = {
  puzzle: Puzzle;
  difficulty: Difficulty;
  moves: readonly Word[];
  gaveUp?: boolean;
  hinted?: boolean;
  notes?: Notes;
  /** A game of letters that was finished when only a tile's first letter uncovered it. */
  firstLettersOnly?: boolean;
};

/** The puzzle's key in storage. */
export function slotOf({ locale, game, mode, number, id }: PuzzleName): string {
  return `${locale}/${game}/${number ?? `${mode}-${id}`}`;
}

export function lengthOf({ answers }: Puzzle): number {
  return answers[0].tiles.length;
}
