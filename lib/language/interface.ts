// A language as the interface of another language's puzzles.
import type { Conventions } from "./conventions";

/** The content of `/interface/CODE.json`. */
export type InterfaceData = {
  code: string;
  direction: "ltr" | "rtl";
  strings: Record<string, string>;
  conventions: Conventions;
  /** The board's, from `dayTemplates`. */
  dates: string[];
  /** What this language calls each language. */
  localNames: Record<string, string | undefined>;
};

/** The placeholders that hold a word or a letter of the puzzle. */
const PUZZLE_WORDS = /\{\{\s*(word|other|letter|answer|guess|pick)\s*\}\}/g;

/** Keeps the puzzle's words from reordering a sentence that runs in the other direction. */
export function withIsolatedWords(strings: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(strings).map(([key, text]) => [key, text.replace(PUZZLE_WORDS, "\u2068$&\u2069")]),
  );
}
