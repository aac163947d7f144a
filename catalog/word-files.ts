import { makeWordFile } from "@/lib/language/word-file";
import { readGoals, readGuesses, type Language } from "./folder";

/** The words of one length, in the form that the page downloads. */
export function readWordFile(language: Language, length: number): string {
  const { letters } = language;
  const hasLength = (spelling: string): boolean => letters.read(spelling).tiles.length === length;
  const goals = readGoals(language).all.filter((goal) => hasLength(goal.spelling));
  return makeWordFile(readGuesses(language).filter(hasLength), goals, letters, language.settings.anyGuess);
}
