// The word-list reader's data. Problems are data too, so that the page and the command each word their own messages.

/** A character, or a kind: any dash, arrow or equals sign; any colon; spaces; the numbers of a list. */
export type Separator = "\t" | "," | "，" | "、" | "،" | ";" | "|" | "/" | "dash" | "colon" | " " | "numbers";

export type Role = "word" | "clue" | "unused";

/** `fields` are as typed and `cells` are tidied. Lines count from 1, and a quoted cell may span several. */
export type Row = {
  fields: string[];
  cells: string[];
  line: number;
  lastLine: number;
  /** Whether it starts with a bullet or a list's number. */
  isItem: boolean;
  /** Whether a quote opens here that takes in later lines by mistake. */
  hasOpenQuote?: boolean;
};

/** `headings` counts the rows above the first word. `kept` are words that only look like headings. */
export type Layout = { separator: Separator; roles: Role[]; headings: number; kept?: string[] };

/** Where the text came from. A table has a header more often than a list, and a phone may capitalize pasted text. */
export type Origin = "pasted" | "list" | "table";

export type SkipReason = "heading" | "total" | "date" | "not-a-word";

/** What a row gives: a word with its clue, or text that is skipped. Without `column` it stands for the whole row. */
export type Item = { text: string; clue: string; column?: number; skipped?: SkipReason };

export type ReadProblem =
  | { kind: "columns"; choices: number[] }
  | { kind: "sheets"; choices: string[] }
  | { kind: "no-such-column"; column: string }
  | { kind: "no-such-sheet"; sheet: string; choices: string[] }
  | { kind: "only-header"; headings: string[] }
  | { kind: "open-quote"; line: number }
  | { kind: "undecodable"; encoding: string }
  | { kind: "other-format"; format: "xls" | "ods" | "docx" | "numbers" | "other" }
  | { kind: "damaged" }
  | { kind: "uncalculated" }
  | { kind: "too-large"; megabytes: number }
  | { kind: "too-many"; most: number };

/** As many as fit a heap of 1 GB. */
export const MOST_ENTRIES = 3_000_000;
export const MOST_FILE_MEGABYTES = 50;
