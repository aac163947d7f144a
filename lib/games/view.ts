// What a board draws: feedback as plain data. It holds no answer until the game is over.
import type { Outcome } from "./game";
import type { Mark } from "./score";

/** `in` is in the word, place unknown. */
export type Note = Mark | "in";

export type TileView = {
  /** Empty while the tile is hidden. */
  text: string;
  /** The character whose reading begins here. */
  sign?: string;
  /** What the feedback has said of it. */
  mark?: Mark;
  /** Where there are only counts: what the player thinks, or what the scores prove and is `sure`. */
  note?: Note;
  sure?: boolean;
  /** Whether the note only follows from others. */
  isImplied?: boolean;
};

export type RowView = {
  spelling: string;
  tiles: TileView[];
  /** Each tile's scoring key. */
  keys: readonly string[];
  bulls: number;
  cows: number;
  /** Whether it is one of the rows that the notes do not fit. */
  isDoubtful?: boolean;
};

export type BoardView = {
  rows: RowView[];
  isSolved: boolean;
  /** What is known of each scoring key. */
  keys: Record<string, Note>;
  /** Whether the notes cannot all be true. */
  hasConflict?: boolean;
  /** The tiles of an answer that was not found. */
  missed?: readonly string[];
};

/** A `repeat` was played before, or is in the word but uncovers nothing. */
export type Turn = { letter: string; result: "hit" | "miss" | "repeat" };

export type View = {
  outcome: Outcome;
  length: number;
  boards: BoardView[];
  triesAllowed: number;
  triesLeft: number;
  /** Whether a row shows counts, and leaves its tiles to notes. */
  isCounted: boolean;
  /** The scoring keys that have been played. */
  tried: string[];
  /** In a game of letters, each move. */
  turns: Turn[];
};

/** The marks that the scores prove, by row and place. */
export type ProvedMarks = readonly (readonly (Mark | undefined)[])[];
