import { listLocales, readGoals, readLanguage } from "@/catalog/folder";
import { keysFor } from "@/lib/letters/keyboard";
import type { GameId } from "@/lib/games/game";
import { dailyWords } from "@/lib/puzzle/schedule";

/** The tests' clock stands on this puzzle's day. */
export const TODAY = 359;

export function answerOf(locale = "en", game: GameId = "mastermind", number = TODAY): string {
  return dailyWords(locale, game, readGoals(readLanguage(locale)), number).join(" ");
}

/** Listed words of the daily length that are not the answer. */
export function wrongWords(locale: string, answer: string, count: number): string[] {
  const { daily } = readGoals(readLanguage(locale));
  const spread = daily.filter((goal, index) => index % 23 === 0 && goal.spelling !== answer);
  return spread.slice(0, count).map((goal) => goal.spelling);
}

export function screenKeys(locale: string, spelling: string): string[] {
  const { letters, settings } = readLanguage(locale);
  return keysFor(settings.keyboards[0], letters)(letters.read(spelling))!;
}

/** The languages of the site under test. */
export const LOCALES = process.env.LOCALES?.split(",") ?? listLocales();
