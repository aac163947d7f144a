import { readGoals, readLanguage, type Language } from "@/catalog/folder";
import { keysFor } from "@/lib/letters/keyboard";
import type { GameId } from "@/lib/games/game";
import { dailyWords, type GoalLists } from "@/lib/puzzle/schedule";

/** The puzzle of the day to which the tests set the browser's clock. */
export const TODAY = 359;

const languages = new Map<string, Language & { goals: GoalLists }>();

/** Read once, since a test asks for every word that it plays. */
function languageOf(locale: string) {
  if (!languages.has(locale)) {
    const language = readLanguage(locale);
    languages.set(locale, { ...language, goals: readGoals(language) });
  }
  return languages.get(locale)!;
}

export function answerOf(locale = "en", game: GameId = "mastermind", number = TODAY): string {
  return dailyWords(locale, game, languageOf(locale).goals, number).join(" ");
}

/** Listed words of the daily length that are not the answer. */
export function wrongWords(locale: string, answer: string, count: number): string[] {
  const { daily } = languageOf(locale).goals;
  const spread = daily.filter((goal, index) => index % 23 === 0 && goal.spelling !== answer);
  return spread.slice(0, count).map((goal) => goal.spelling);
}

/** A listed idiom as a player enters it: `画蛇添足`, or `hua she tian zu`. */
export function waysToType(spelling: string): { characters: string; pinyin: string } {
  const [characters = "", reading = ""] = spelling.split(/[()]/);
  const pinyin = reading.normalize("NFD").replaceAll("u\u0308", "v").replace(/\p{M}/gu, "");
  return { characters, pinyin: pinyin.replaceAll("-", " ") };
}

export function screenKeys(locale: string, spelling: string): string[] {
  const { letters, settings } = languageOf(locale);
  return keysFor(settings.keyboards[0], letters)(letters.read(spelling))!;
}
