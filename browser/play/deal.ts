// Fetches what a puzzle needs: its stored game or its answers, and the words that may be played.
import { definitionOf } from "@/lib/games/definitions";
import { lengthOf, slotOf, type Puzzle } from "@/lib/games/game";
import { gameOf, type GameRecord } from "@/lib/history/record";
import type { PartedList } from "@/lib/language/word-parts";
import type { AddressProblem } from "@/lib/puzzle/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { practicePool } from "@/lib/puzzle/practice";
import { puzzleOf, type PuzzleRequest } from "@/lib/puzzle/request";
import { dailyWords, needsAllGoals, withDailyGoals, type GoalLists } from "@/lib/puzzle/schedule";
import type { Site } from "../site/site";
import { dealPractice } from "../store/decks";
import { store } from "../store/store";
import { loadData, loadWords } from "../words/load-data";

type Deal = { puzzle: Puzzle; words: PartedList; record?: GameRecord };

/** A language with one length has all its goals in whichever file was loaded. */
async function goalsOf(site: Site, { first }: PartedList, needsAll: boolean): Promise<GoalLists> {
  if (!needsAll || !site.settings.otherLengths) return { daily: first.goals, all: first.goals };
  return withDailyGoals((await loadWords(site)).first.goals, site.settings.length, site.letters);
}

async function poolOf(site: Site, request: PuzzleRequest, words: PartedList): Promise<string[]> {
  const [goals, basic] = await Promise.all([
    goalsOf(site, words, true),
    request.basic &&
      site.sets.basic &&
      loadData(site, "basic", (text) => new Set(JSON.parse(text) as string[])),
  ]);
  const pool = practicePool(site.locale, goals, request, puzzleNumber(new Date()), site.letters);
  return basic ? pool.filter((word) => basic.has(word)) : pool;
}

async function spellingsOf(
  site: Site,
  request: PuzzleRequest,
  words: PartedList,
): Promise<readonly string[]> {
  const { locale, game, number } = request;
  if (request.spellings) return request.spellings;
  if (number === undefined) return dealPractice(request, await poolOf(site, request, words));
  return dailyWords(locale, game, await goalsOf(site, words, needsAllGoals(game)), number);
}

export async function deal(site: Site, request: PuzzleRequest): Promise<Deal | { problem: AddressProblem }> {
  const { letters, settings } = site;
  const wordsOf = (length = settings.length): Promise<PartedList> =>
    loadWords(site, definitionOf(request).move === "word" ? length : undefined);
  // The day's game is always in the journal, so it never waits for IndexedDB.
  const slot = slotOf(request);
  const [words, record] = await Promise.all([
    wordsOf(request.length),
    request.mode === "daily" ? store.game(slot) : store.findGame(slot),
  ]);
  if (record) {
    const { puzzle } = gameOf(record, letters);
    // A length that the language no longer offers has no list; its game can still be looked at, and won.
    const own = site.sets[`words-${lengthOf(puzzle)}`] ? await wordsOf(lengthOf(puzzle)) : words;
    return { puzzle, record, words: own };
  }
  if (request.replay) return { problem: "no-such-game" };
  const puzzle = puzzleOf(request, await spellingsOf(site, request, words), {
    letters,
    tries: settings.tries,
  });
  return puzzle ? { puzzle, words } : { problem: "too-few-words" };
}
