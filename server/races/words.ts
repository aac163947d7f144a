// A race's language, and the drawing of its words.
import { randomInt } from "node:crypto";
import { ApiError } from "@/lib/protocol/api-error";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { practicePool } from "@/lib/puzzle/practice";
import type { Race, Terms } from "@/lib/race/race";
import { freshWords, type RaceLanguage } from "@/lib/race/rounds";
import { goalsOf, languageOf, lexiconOf } from "../words/words";
import { whenFree } from "../yielding";

const pools = new Map<string, { today: number; words: readonly string[] }>();

export function raceLanguage({ locale }: Terms): RaceLanguage {
  const { letters, settings } = languageOf(locale);
  return { letters, tries: settings.tries };
}

/** Races use the practice words, so that they spoil no daily game. */
export async function poolOf({ locale, game }: Terms, now: number): Promise<readonly string[]> {
  const [key, today] = [`${locale} ${game}`, puzzleNumber(new Date(now))];
  const known = pools.get(key);
  if (known?.today === today) return known.words;
  const goals = await goalsOf(locale);
  const words = await whenFree(() =>
    practicePool(locale, goals, { game }, today, languageOf(locale).letters),
  );
  if (words.length === 0) throw new ApiError("invalid", "This language has no words for this game.");
  pools.set(key, { today, words });
  return words;
}

/** Loads the word lists now, so that no round waits for them. Throws if the language has no words for the game. */
export async function prepareWords(terms: Terms, now: number): Promise<void> {
  await poolOf(terms, now);
  await lexiconOf(terms.locale);
}

/** Uses cryptographic randomness, so that a racer cannot predict the word. */
export function drawWord(race: Race, pool: readonly string[]): string {
  const words = freshWords(race, pool);
  return words[randomInt(words.length)] ?? "";
}
