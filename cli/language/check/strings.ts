// `ui.json`, against the reference language's keys and placeholders.
import { readGoals, readGuesses, type Language } from "@/catalog/folder";
import { readOwnStrings, REFERENCE_LOCALE } from "@/catalog/strings";
import { requiredKeys, textFor } from "@/lib/language/strings";
import { identity, isIsogram, type Word } from "@/lib/letters/letters";
import { findingOf, type Finding } from "./finding";

/** The names, sorted. `count` is left out unless asked for, since a plural form may spell its number out. */
export function placeholdersOf(text: string, withCount = false): string {
  const names = [...text.matchAll(/\{\{\s*(\w+)/g)]
    .map((match) => match[1])
    .filter((name) => withCount || name !== "count");
  return [...new Set(names)].sort().join();
}

function checkExample(
  { letters, settings }: Language,
  strings: Map<string, string>,
  guesses: readonly Word[],
  dailyGoals: number,
): Finding[] {
  const words = ["example.answer", "example.guess"]
    .flatMap((key) => strings.get(key) ?? [])
    .map(letters.read);
  const daily = guesses.filter(({ tiles }) => tiles.length === settings.length);
  // The example must give no goal away, so without two other guesses it is made up.
  const mayBeMadeUp = settings.anyGuess || new Set(daily.map(identity)).size < dailyGoals + 2;
  const isPlayable = ({ tiles, spelling }: Word): boolean =>
    tiles.length === settings.length &&
    (mayBeMadeUp ? tiles.every(letters.isTile) : daily.some((guess) => guess.spelling === spelling));
  const spellings = words.map((word) => word.spelling);
  const repeats = !words.every(isIsogram);
  return [
    ...findingOf(
      "ui.json",
      "example: not a guess of the daily length",
      words.filter((word) => !isPlayable(word)).map((word) => word.spelling),
    ),
    ...findingOf(
      "ui.json",
      "example: neither word repeats a letter",
      repeats || settings.provisional ? [] : spellings,
      true,
    ),
  ];
}

/** Of these new texts, the example words that the game would refuse. */
export function exampleProblems(
  language: Language,
  texts: Map<string, string>,
): { key: string; problem: string }[] {
  const examples = [...texts].filter(([key]) => key.startsWith("example."));
  if (examples.length === 0) return [];
  const guesses = readGuesses(language).map(language.letters.read);
  return examples.flatMap(([key, text]) =>
    checkExample(language, new Map([[key, text]]), guesses, readGoals(language).daily.length)
      .filter(({ warning }) => !warning)
      .map(({ message }) => ({ key, problem: message })),
  );
}

export function checkStrings(language: Language, guesses: readonly Word[], dailyGoals: number): Finding[] {
  const reference = readOwnStrings(REFERENCE_LOCALE);
  const own = readOwnStrings(language.code);
  const required = requiredKeys(reference.keys(), language.code);
  const differs = ([key, text]: [string, string]): boolean =>
    placeholdersOf(text) !== placeholdersOf(textFor(key, reference) ?? text);
  return [
    ...findingOf(
      "ui.json",
      "missing strings",
      language.settings.provisional ? [] : required.filter((key) => !own.get(key)?.trim()),
    ),
    ...findingOf(
      "ui.json",
      "unknown keys",
      [...own.keys()].filter((key) => textFor(key, reference) === undefined),
    ),
    ...findingOf(
      "ui.json",
      `placeholders differ from those in locales/${REFERENCE_LOCALE}`,
      [...own].filter(differs).map(([key]) => key),
    ),
    ...checkExample(language, own, guesses, dailyGoals),
  ];
}
