// A language's words, as the page of lessons has them.
import { readAllGoals, readLanguage } from "@/catalog/folder";
import { readEverydayWords } from "@/catalog/sample";
import { readBlocked, readWordFile } from "@/catalog/word-files";
import { GAME_IDS } from "@/lib/games/game";
import { makeWordFile, parseWordFile } from "@/lib/language/word-file";
import { commonWordsOf, type LanguageWords } from "@/lib/lessons/vocabulary";
import { identity } from "@/lib/letters/letters";
import { schedules, withDailyGoals } from "@/lib/puzzle/schedule";

/**
 * Making a whole word file takes seconds in some languages, so the list has only the goals and the everyday words.
 * Chinese needs its other words too.
 */
export function shippedWords(locale: string): LanguageWords {
  const language = readLanguage(locale);
  const { letters, settings } = language;
  const allGoals = readAllGoals(language);
  const everyday = readEverydayWords(language);
  const { daily } = withDailyGoals(allGoals, settings.length, letters);
  const file = letters.isPaired
    ? readWordFile(language, settings.length)
    : makeWordFile(everyday, daily, letters, { blocked: readBlocked(language) });
  return { locale, letters, list: parseWordFile(file, letters)!, allGoals, everyday };
}

export const vocabularyOf = (language: LanguageWords, today: number) =>
  commonWordsOf(language, today).withList(language.list);

/** English letters with a host's own words. */
export function shortList(goals: string[], guesses: string[], blocked: string[] = []): LanguageWords {
  const { letters } = readLanguage("en");
  const allGoals = goals.map((spelling) => ({ spelling }));
  const list = parseWordFile(makeWordFile(guesses, allGoals, letters, { blocked }), letters)!;
  return { locale: "en-x-class", letters, list, allGoals, everyday: [] };
}

/** The identities of every game's daily words, from that day to 31 days later. */
export function comingWords({ locale, letters, list, allGoals }: LanguageWords, today: number): Set<string> {
  const plans = schedules(locale, GAME_IDS, { daily: list.goals, all: allGoals }, today + 31);
  const spellings = [...plans.values()].flatMap((days) => days.slice(today - 1).flat());
  return new Set(spellings.map((spelling) => identity(letters.read(spelling))));
}
