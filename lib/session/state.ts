// What one tab's game is, what can happen to it, and what it can ask for.
import type { Difficulty, Game, Notes, Puzzle } from "../games/game";
import type { ProvedMarks } from "../games/view";
import type { GameRecord } from "../history/record";
import type { PartedList } from "../language/word-parts";
import type { Letters } from "../letters/letters";
import type { AddressProblem } from "../puzzle/address";
import type { PuzzleRequest } from "../puzzle/request";

/** What the coach has worked out for an easy game: the words left on each board, and the marks that are proved. */
export type Deduction = { left: readonly number[]; proved: ProvedMarks };

/** How many of a hint's steps have been asked for, and how many shown. The steps are in `lib/hints`. */
export type Hint = { status: "thinking" | "failed" | "given"; asked: number; shown: number };

/** What stays the same from one puzzle to the next. */
type Context = { letters: Letters; today: number };

type Open = Context & {
  request: PuzzleRequest;
  record?: GameRecord;
  /** Whether a move waits for words: for the first file, or for its own part. */
  isAwaited?: boolean;
  hasFailed?: boolean;
};

export type Loading = Open & {
  phase: "loading";
  /** A stored game shows while its words are on their way. */
  game?: Game;
  /** The difficulty that was chosen for this puzzle before it arrived. */
  chosen?: Difficulty;
};

export type Ready = Open & {
  phase: "ready";
  game: Game;
  words: PartedList;
  /** Whether the last move was made here, just now. */
  justPlayed?: boolean;
  deduction?: Deduction;
  hint?: Hint;
};

export type State = Loading | Ready | (Context & { phase: "problem"; problem: AddressProblem });

export type Action =
  | { type: "open"; request: PuzzleRequest; record?: GameRecord }
  | { type: "problem"; problem: AddressProblem }
  | {
      type: "dealt";
      request: PuzzleRequest;
      puzzle: Puzzle;
      words: PartedList;
      record?: GameRecord;
      /** The one that was last chosen for this game. */
      difficulty?: Difficulty;
    }
  | { type: "undealt"; request: PuzzleRequest; problem?: AddressProblem }
  | { type: "retry" }
  /** The puzzle's record as the store has it, after a change here, in another tab or on another device. */
  | { type: "stored"; record: GameRecord | undefined }
  | { type: "tick" }
  /** A move was made before the words had arrived. */
  | { type: "await" }
  /** A part of the list, which a move or a retry asked for, has arrived or failed. */
  | { type: "fetched"; hasFailed: boolean }
  | { type: "played"; game: Game }
  | { type: "difficulty"; difficulty: Difficulty }
  | { type: "notes"; notes: Notes | undefined }
  | { type: "give-up" }
  | { type: "hint" }
  /** The coach's answers name the position that they are about. A hint that failed has no `shown`. */
  | { type: "hinted"; game: Game; shown?: number }
  | { type: "close-hint" }
  | { type: "deduced"; game: Game; deduction?: Deduction };

/** Every event tells the time. */
export type Event = Action & { now: number };

export type Effect =
  | { type: "deal"; request: PuzzleRequest }
  | { type: "fetch-rest" }
  | { type: "save"; record: GameRecord }
  | { type: "prefer"; difficulty: Difficulty }
  | { type: "moved" }
  /** `draftOf` is the puzzle whose half-typed row comes along. */
  | { type: "open-day"; number: number; draftOf?: PuzzleRequest }
  /** Read the address again. */
  | { type: "reopen" };

export type Step = { state: State; effects: Effect[] };
