// The real daily puzzles. A language is read when its first result comes, and then kept.
import { setImmediate } from "node:timers/promises";
import { listLocales, readGoals, readGuesses, readLanguage, type Language } from "@/catalog/folder";
import type { Lexicon } from "@/lib/games/definition";
import { GAME_IDS, type GameId, type Puzzle } from "@/lib/games/game";
import { latestDay } from "@/lib/groups/days";
import { identity, type Word } from "@/lib/letters/letters";
import { hash } from "@/lib/puzzle/hash";
import { puzzleOf } from "@/lib/puzzle/request";
import { hasEnoughGoals, schedules } from "@/lib/puzzle/schedule";

/** Splitting a large list into tiles takes most of a second, for which no other request should wait. */
const WORDS_AT_ONCE = 1000;
/** A few long texts take a fraction of the memory of a set of words. */
const BUCKETS = 256;

export type Dealer = {
  lexicon: Lexicon;
  /** Nothing for a day that has begun nowhere. */
  deal: (game: GameId, number: number, now: number) => Puzzle | undefined;
};

const dealers = new Map<string, Promise<Dealer>>();
let locales: Set<string> | undefined;

const bucketOf = (word: Word): number => hash(identity(word)) % BUCKETS;

async function makeLexicon({ letters, settings }: Language, spellings: readonly string[]): Promise<Lexicon> {
  const buckets = Array.from({ length: BUCKETS }, (): string[] => []);
  for (let start = 0; start < spellings.length; start += WORDS_AT_ONCE) {
    for (const word of spellings.slice(start, start + WORDS_AT_ONCE).map(letters.read))
      if (word.tiles.length === settings.length) buckets[bucketOf(word)]?.push(identity(word));
    await setImmediate();
  }
  const lists = buckets.map((words) => `\n${words.join("\n")}\n`);
  const isListed = (word: Word): boolean => lists[bucketOf(word)]?.includes(`\n${identity(word)}\n`) ?? false;
  const find = (word: Word): Word | undefined =>
    word.tiles.every(letters.isTile) && (settings.anyGuess || isListed(word)) ? word : undefined;
  return { letters, find };
}

async function makeDealer(locale: string): Promise<Dealer> {
  const language = readLanguage(locale);
  const { letters, settings } = language;
  const goals = readGoals(language);
  const spellings = [...goals.daily.map(({ spelling }) => spelling), ...readGuesses(language)];
  let plans = new Map<GameId, string[][]>();
  let planned = 0;
  return {
    lexicon: await makeLexicon(language, spellings),
    deal(game, number, now) {
      const latest = latestDay(now);
      if (number > latest) return undefined;
      if (number > planned) {
        const games = GAME_IDS.filter((each) => hasEnoughGoals(each, goals, latest));
        plans = schedules(locale, games, goals, latest);
        planned = latest;
      }
      const answers = plans.get(game)?.[number - 1] ?? [];
      return puzzleOf({ locale, game, mode: "daily", number }, answers, { letters, tries: settings.tries });
    },
  };
}

/** Nothing for a language that this site lacks. */
export async function dealerOf(locale: string): Promise<Dealer | undefined> {
  locales ??= new Set(listLocales());
  if (!locales.has(locale)) return undefined;
  const dealer = dealers.get(locale) ?? makeDealer(locale);
  dealers.set(locale, dealer);
  dealer.catch(() => dealers.delete(locale));
  return dealer;
}
