// What one tab's game is, what can happen to it, and what it can ask for.
import type { Lexicon, Refusal } from "../games/definition";
import type { Difficulty, Game, Puzzle } from "../games/game";
import type { ProvedMarks } from "../games/view";
import type { GameRecord } from "../history/record";
import type { Draft } from "../letters/draft";
import type { Letters } from "../letters/letters";
import type { AddressProblem } from "../puzzle/address";
import type { PuzzleRequest } from "../puzzle/request";
import type { Input } from "../games/input";

/** What the coach has worked out for an easy game: the words left on each board, and the marks that are proved. */
export type Deduction = { left: readonly number[]; proved: ProvedMarks };

export type Hint = { status: "thinking" | "failed" } | { status: "given"; word: string };

/** What holds from one puzzle to the next. */
type Setting = { letters: Letters; dailyLength: number; today: number };

type Open = Setting & {
  request: PuzzleRequest;
  record?: GameRecord;
  draft: Draft;
  /** A new object for each refusal, so that the same one twice shows twice. */
  refusal?: Refusal;
};

export type Loading = Open & {
  phase: "loading";
  /** A stored game shows while its words are on their way. */
  game?: Game;
  /** Input waits here behind a move that needs the word list. */
  waiting: readonly Input[];
  hasFailed?: boolean;
  /** The difficulty that was chosen for this puzzle before it arrived. */
  chosen?: Difficulty;
};

export type Ready = Open & {
  phase: "ready";
  game: Game;
  find: Lexicon["find"];
  /** Whether the last move was made here, just now. */
  justPlayed?: boolean;
  deduction?: Deduction;
  hint?: Hint;
};

export type State = Loading | Ready | (Setting & { phase: "problem"; problem: AddressProblem });

export type Action =
  | { type: "open"; request: PuzzleRequest; record?: GameRecord; draft: Draft }
  | { type: "problem"; problem: AddressProblem }
  | {
      type: "dealt";
      request: PuzzleRequest;
      puzzle: Puzzle;
      find: Lexicon["find"];
      record?: GameRecord;
      /** The one that was last chosen for this game. */
      difficulty?: Difficulty;
    }
  | { type: "undealt"; request: PuzzleRequest; problem?: AddressProblem }
  | { type: "retry" }
  /** The puzzle's record as the store has it, after a change here, in another tab or on another device. */
  | { type: "stored"; record: GameRecord | undefined }
  | { type: "tick" }
  | { type: "input"; input: Input }
  | { type: "difficulty"; difficulty: Difficulty }
  | { type: "note"; row: number; place: number }
  | { type: "clear-notes" }
  | { type: "give-up" }
  | { type: "hint" }
  /** The coach's answers name the position that they are about. A hint that failed has no word. */
  | { type: "hinted"; game: Game; word?: string }
  | { type: "deduced"; game: Game; deduction?: Deduction };

/** Every event tells the time. */
export type Event = Action & { now: number };

export type Effect =
  | { type: "deal"; request: PuzzleRequest }
  | { type: "save"; record: GameRecord }
  | { type: "keep-draft"; request: PuzzleRequest; draft: Draft }
  | { type: "prefer"; difficulty: Difficulty }
  | { type: "moved" }
  | { type: "open-day"; number: number }
  /** Read the address again. */
  | { type: "reopen" };

export type Step = { state: State; effects: Effect[] };
