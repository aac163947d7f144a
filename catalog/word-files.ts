// A language's words, in the form that a page downloads.
import { parseWords } from "@/lib/language/lists";
import { makeWordFile } from "@/lib/language/word-file";
import { readGoals, readGuesses, readOptionalText, type Language } from "./folder";

export function readBlocked({ folder }: Language): string[] {
  return parseWords(readOptionalText(folder, "blocked.txt"));
}

/** Every word of one length. */
export function readWordFile(language: Language, length: number): string {
  const { letters, settings } = language;
  const hasLength = (spelling: string): boolean => letters.read(spelling).tiles.length === length;
  const goals = readGoals(language).all.filter((goal) => hasLength(goal.spelling));
  return makeWordFile(readGuesses(language).filter(hasLength), goals, letters, {
    anyGuess: settings.anyGuess,
    blocked: readBlocked(language),
  });
}

/** The goals of every length. */
export function readGoalFile(language: Language): string {
  return makeWordFile([], readGoals(language).all, language.letters, { blocked: readBlocked(language) });
}
