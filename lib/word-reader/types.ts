// The word-list reader's options and results. Problems are data, so that the page and the command each word their
// own messages.

/** `word` is as typed, in NFC. Lines, rows and columns count from 1. */
export type ListEntry = { word: string; meaning?: string; line: number };

export type SkippedLine = {
  reason: "title" | "header" | "total" | "date" | "not-a-word";
  text: string;
  line: number;
};

/** `samples` are its first cells, a heading included. */
export type ColumnSample = { column: number; samples: string[] };

export type ReadProblem =
  | { kind: "columns"; choices: ColumnSample[] }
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

export type ParsedList = {
  entries: ListEntry[];
  skipped: SkippedLine[];
  meaningColumn?: number;
  /** The sheet that was read, if the workbook has several. */
  sheet?: string;
  /** Columns of text that gave neither words nor meanings. */
  unusedColumns: ColumnSample[];
};

export type ReadResult = ParsedList | { problem: ReadProblem };

export type ReadOptions = {
  /** A heading, a number, or "all" for a word in every cell. */
  column?: string;
  /**
   * A heading, a number or "none". Otherwise a column is taken that is headed as meanings or holds phrases;
   * with "any", also one of single words, such as translations.
   */
  meanings?: string;
  /** The number of non-blank lines above the first word. */
  skip?: number;
  sheet?: string;
  encoding?: string;
  mostEntries?: number;
  mostMegabytes?: number;
};

/** Where the text came from. A table has a header more often than a list, and a phone may capitalize pasted text. */
export type Origin = "pasted" | "list" | "table";

/** As many as fit a heap of 1 GB. */
export const MOST_ENTRIES = 3_000_000;
export const MOST_FILE_MEGABYTES = 50;
