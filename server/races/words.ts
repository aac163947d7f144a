// A race's language, and the drawing of its words.
import { randomInt } from "node:crypto";
import { ApiError } from "@/lib/protocol/api-error";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { practicePool } from "@/lib/puzzle/practice";
import type { Race, RoundWord, Terms } from "@/lib/race/race";
import { freshWords, type RaceLanguage } from "@/lib/race/rounds";
import { goalsOf, languageOf, lexiconOf } from "../words/words";
import { whenFree } from "../yielding";
import { packLexicon, packPool } from "./pack-words";

const pools = new Map<string, { today: number; words: readonly string[] }>();

export function raceLanguage(race: Race): RaceLanguage {
  const { letters, settings } = languageOf(race.locale);
  return { letters: packLexicon(race)?.letters ?? letters, tries: settings.tries };
}

/** Races use the practice words, so that they spoil no daily game. */
async function poolOf({ locale, game }: Terms, now: number): Promise<readonly string[]> {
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
function drawFrom(pool: readonly string[], race: Race): string {
  const words = freshWords(race, pool);
  return words[randomInt(words.length)] ?? "";
}

/** Loads the words first, so that drawing one does not keep the race locked. */
export async function dealerFor(
  terms: Terms,
  packCode: string | undefined,
  now: number,
): Promise<(race: Race) => RoundWord> {
  if (packCode) {
    const { texts, wordOf } = await packPool(packCode, terms);
    return (race) => wordOf(drawFrom(texts, race));
  }
  const pool = await poolOf(terms, now);
  return (race) => ({ word: drawFrom(pool, race) });
}
