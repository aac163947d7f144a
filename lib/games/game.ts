// A game is its puzzle, its difficulty and its moves. Everything else is derived from those.
import type { Letters, Word } from "../letters/letters";
import type { Clash } from "./clash";
import type { Mark } from "./score";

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
  /** Practice and challenge puzzles have one instead. */
  id?: string;
  answer: Word;
  /** Guesses in a word game, misses in Wordguess. */
  tries: number;
  /** The traditional variant: no word repeats a letter. */
  isograms?: boolean;
};

export type Game = {
  puzzle: Puzzle;
  difficulty: Difficulty;
  moves: readonly Word[];
  gaveUp?: boolean;
  hinted?: boolean;
  /** A Wordguess game that was finished when only a tile's first letter uncovered it. */
  firstLettersOnly?: boolean;
};

export type Refusal =
  | {
      reason:
        | "too-short"
        | "too-long"
        | "blank"
        | "not-a-word"
        | "not-a-letter"
        | "not-an-isogram"
        | "repeated"
        | "shown"
        | "foreign"
        | "stays-easy"
        | "finished";
    }
  /** `row` counts from 1, as on the board. */
  | { reason: "same-keys"; row: number }
  | { reason: "contradicts"; row: number; clash: Clash };

/** What a move may be checked against. */
export type Lexicon = { letters: Letters; find: (typed: Word) => Word | undefined };

/** What differs between games. */
export type Rules = {
  /** The move as it is to be recorded, or why it cannot be played. */
  judge: (game: Game, move: Word, lexicon: Lexicon) => { move: Word } | { refusal: Refusal };
  isSolved: (game: Game) => boolean;
  triesSpent: (game: Game) => number;
  triesAllowed: (game: Game) => number;
  /** What a move would be told about an answer. Equal text means equal feedback. */
  feedback: (answer: Word, move: Word) => string;
  /** Why a guess cannot be the answer, going by the feedback to an earlier one. */
  clash: (answer: Word, earlier: Word, guess: Word) => Clash | undefined;
  /** Whether the game shows something before the first move that a harder one would hide. */
  hasShownHelp: (game: Game) => boolean;
  /** What the feedback has said outright about each key. */
  keyMarks: (game: Game) => Map<string, Mark>;
  /** The rows of the share text. */
  emoji: (game: Game) => string[];
};
