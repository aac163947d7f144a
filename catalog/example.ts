import { easyExample, safeExample, type ExampleWords } from "@/lib/language/example";
import { readGoals, readGuesses, type Language } from "./folder";
import { readSample } from "./sample";
import { readStrings } from "./strings";

export function readExample(language: Language): ExampleWords {
  const { "example.answer": answer = "", "example.guess": guess = "" } = readStrings(language.code);
  const { all, daily } = readGoals(language);
  const spellingsOf = (goals: typeof all): string[] => goals.map(({ spelling }) => spelling);
  const own = safeExample(
    { answer, guess },
    { goals: spellingsOf(all), guesses: readGuesses(language) },
    language.letters,
  );
  return {
    ...own,
    easy: easyExample(spellingsOf(daily).map(language.letters.read), readSample(language)) ?? own,
  };
}
