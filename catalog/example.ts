import { safeExample, type ExampleWords } from "@/lib/language/example";
import { readGoals, readGuesses, type Language } from "./folder";
import { readStrings } from "./strings";

export function readExample(language: Language): ExampleWords {
  const { "example.answer": answer = "", "example.guess": guess = "" } = readStrings(language.code);
  const goals = readGoals(language).all.map(({ spelling }) => spelling);
  return safeExample({ answer, guess }, { goals, guesses: readGuesses(language) }, language.letters);
}
