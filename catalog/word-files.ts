// A language's words, in the form that a page downloads.
import { splitList } from "@/lib/language/split-list";
import { makeWordFile } from "@/lib/language/word-file";
import { readGoals, readGuesses, readOptionalWords, type Language } from "./folder";

export function readBlocked({ folder }: Language): string[] {
  return readOptionalWords(folder, "blocked.txt");
}

function listOf(language: Language, length: number): Parameters<typeof makeWordFile> {
  const { letters, settings } = language;
  const hasLength = (spelling: string): boolean => letters.read(spelling).tiles.length === length;
  const goals = readGoals(language).all.filter((goal) => hasLength(goal.spelling));
  const options = { anyGuess: settings.anyGuess, blocked: readBlocked(language) };
  return [readGuesses(language).filter(hasLength), goals, letters, options];
}

/** Every word of one length. */
export function readWordFile(language: Language, length: number): string {
  return makeWordFile(...listOf(language, length));
}

/** The same words as a first file and its parts. */
export function readWordParts(language: Language, length: number): string[] {
  return splitList(...listOf(language, length));
}

/** The goals of every length. */
export function readGoalFile(language: Language): string {
  return makeWordFile([], readGoals(language).all, language.letters, { blocked: readBlocked(language) });
}
