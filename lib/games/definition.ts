// All that differs between games. Other code asks the definition, and never compares a game's name.
import type { Letters, Word } from "../letters/letters";
import type { BoardKey, BoardTranslate } from "./board-strings";
import type { Clash } from "./clash";
import type { Feedback } from "./feedback";
import type { Difficulty, Game, GameId, Variant } from "./game";
import type { BoardView, ProvedMarks, Turn, View } from "./view";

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
        | "waiting"
        | "finished";
    }
  /** `row` counts from 1, as on the board. */
  | { reason: "same-keys"; row: number }
  | { reason: "contradicts"; row: number; clash: Clash };

/** What a move may be checked against. */
export type Lexicon = { letters: Letters; find: (typed: Word) => Word | undefined };

/** The `tries` of `language.json`. A further game works its own out from these. */
export type LanguageTries = { mastermind: number; colors: number; wordguess: number };

/** A result as share text gives it. Rows are in `b` for a bull or a hit, `c` for a cow and `-` for a miss. */
export type SharedScore = {
  /** The tries that a win took. A loss has none. */
  tries?: number;
  allowed: number;
  difficulty: Difficulty;
  rows: string[];
};

export type ShareProblem = "bad-rows" | "contradicts";

export type ShareFormat = {
  /** The game's word in the header, in ASCII. */
  name: string;
  write: (game: Game) => string[];
  /** Of the rows of emoji that follow a header, those that are the result. */
  ownRows: (rows: string[]) => string[];
  check: (score: SharedScore) => ShareProblem | undefined;
};

export type Rules = {
  /** It decides the board, the keyboard and the kind of coach. */
  move: "word" | "letter";
  feedback: (variant: Variant) => Feedback;
  /** Why a hard game of words refuses a guess, given the feedback to one earlier guess. */
  hardClash?: Feedback["clash"];
  /** Whether a hard game's boards must be solved in order. */
  hardOrder?: boolean;
  /** The move as it is to be recorded, or why it cannot be played. */
  judge: (game: Game, move: Word, lexicon: Lexicon) => { move: Word } | { refusal: Refusal };
  /** For each board, the number of moves that solved it. */
  solvedAfter: (game: Game) => (number | undefined)[];
  triesSpent: (game: Game) => number;
  triesAllowed: (game: Game) => number;
  /** The tries that the best possible win spends, on so many boards. */
  fewestTries: (boards: number) => number;
  /** The letters that a game shows before its first move. */
  given: (game: Game) => string[];
  boards: (game: Game, proved?: ProvedMarks) => { boards: BoardView[]; turns: Turn[] };
  /** The last move, for a screen reader. */
  announce: (view: View, t: BoardTranslate) => string;
};

export type Definition = Rules & {
  /** Whether the answers come from the goals of the daily length, or of every length. */
  pool: "daily" | "all";
  /** The games whose word of the day this one never has. A game may move the days of those that avoid it. */
  avoids: readonly GameId[];
  /** The boards of the daily game, and those that practice offers. */
  boardCount: { daily: number; practice: readonly number[] };
  variants: readonly (keyof Variant)[];
  /** What the game can be used for, beside being played by itself. */
  uses: { races: boolean; packs: boolean; hints: boolean; lessons?: boolean };
  tries: (language: LanguageTries, boards: number, variant: Variant) => number;
  share: ShareFormat;
  /** The key of the rules' first sentence at a difficulty. */
  rulesKey: (difficulty: Difficulty) => BoardKey;
  /** The key of a shorter name, if the name is too long for a tab. */
  tabKey?: BoardKey;
  /** Whether other word games' totals are added to its figures. */
  takesImports?: boolean;
  /** The terminal's difficulty, unless it is normal. */
  classicDifficulty?: Difficulty;
};
