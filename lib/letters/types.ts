// Words, the row being typed, and what a language's rules do with both.
import type { Converted } from "./romanization";

/** A word in three forms: the spelling `árbol`, the tiles `á r b o l`, and the scoring keys `a r b o l`. */
export type Word = {
  spelling: string;
  tiles: readonly string[];
  keys: readonly string[];
  /** In a word with a conjunct, each tile's letters after its first: `स्त` has `त`. */
  inner?: readonly (readonly string[])[];
  /** In a word that scores by its reading: its characters, and the one that each tile shows, if any. */
  written?: string;
  signs?: readonly string[];
};

export type Letters = {
  /** Every scoring key. */
  alphabet: readonly string[];
  /** Whether marks attach to letters, so that a tile can hold more than it scores. */
  hasClusters: boolean;
  /** Lower-case NFC, without invisible characters or those that the language drops. */
  normalize: (text: string) => string;
  /** Like `normalize`, for text that is still being typed: an unfinished Latin sequence stays pending. */
  convert: (text: string) => Converted;
  read: (text: string) => Word;
  /** Whether the tile is written in this language's letters and marks. */
  isTile: (tile: string) => boolean;
  /** The tile as the board and the keyboard show it. Always one tile. */
  capital: (tile: string) => string;
  /** The tile in the form that it takes at the end of a word, or before it. */
  shape: (tile: string, isLast: boolean) => string;
  /** Whether tiles come in pairs, an initial and a final. */
  isPaired?: boolean;
  method?: InputMethod;
  /** The same letters, which also read bare characters by finding them among these spellings. */
  knowing?: (spellings: () => readonly string[]) => Letters;
};

/** The keys pressed since the last other edit, the tiles before them, and the place at which they began. */
export type Run = { text: string; tiles: readonly string[]; from: number };

export type Draft = {
  /** A blank is the empty string. */
  tiles: readonly string[];
  /** Where the next letter goes. */
  cursor: number;
  /** Whether the player has just picked the tile at the cursor, rather than typed the one before it. */
  picked?: boolean;
  /** Latin letters that have not yet made a letter of the language. */
  pending?: string;
  run?: Run;
  /** In a row of several words, the place after the last space that was typed. */
  wordStart?: number;
  /** The text of the device's own keyboard, if the row came from there. */
  fieldText?: string;
  /** Why the row does not show all that was typed, and so cannot be played. */
  fault?: "too-long" | "foreign";
};

/** Keys in a game of letters: the letters that they have made, and the keys that one more could still change. */
export type ReadKeys = { settled: string[]; held: string };

/** Typing in which a key can change earlier tiles. Where a method returns undefined, the usual rules apply. */
export type InputMethod = {
  /** The physical keys that it takes beside the letters. */
  keys: readonly string[];
  /** `isKey` tells a physical key from a tap, a paste or an IME. */
  type: (draft: Draft, text: string, length: number, isKey?: boolean) => Draft | undefined;
  erase?: (draft: Draft, length: number) => Draft;
  /** What Enter plays. */
  settle?: (draft: Draft, length: number) => Draft | undefined;
  /** Space-separated keys for a row of their own, which change the form of the draft's current tile. */
  formKeys?: (draft: Draft) => string;
  /** Which of the words with the typed word's keys to show, where the letters as typed would be no word. */
  nearest?: (typed: Word, words: readonly Word[]) => Word | undefined;
  readLetters?: (keys: string, isFinal: boolean) => ReadKeys;
};
