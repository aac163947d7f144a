// Fetches what a ticket needs: its stored game or its answer, and the words that may be played.
import type { Puzzle } from "@/lib/games/game";
import { gameOf, type GameRecord } from "@/lib/history/record";
import { slotOf } from "@/lib/games/game";
import type { WordList } from "@/lib/language/word-file";
import type { Problem } from "@/lib/puzzle/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { practicePool } from "@/lib/puzzle/practice";
import { dailyWord, withDailyGoals, type GoalLists } from "@/lib/puzzle/schedule";
import { shelvedRecord } from "../store/shelf";
import { loadWords } from "../words/load-data";
import type { Site } from "../site/site";
import { records } from "../store/storage";
import { dealPractice } from "../store/decks";
import type { Ticket } from "./address";

export type Deal = { puzzle: Puzzle; words: WordList; record?: GameRecord };

async function storedRecord(slot: string): Promise<GameRecord | undefined> {
  return records.read(slot) ?? shelvedRecord(slot).catch(() => undefined);
}

function goalLists({ goals }: WordList, { letters, settings }: Site): GoalLists {
  return withDailyGoals(goals, settings.length, letters);
}

async function answerOf(site: Site, ticket: Ticket, words: WordList): Promise<string | undefined> {
  const { locale, game, number } = ticket;
  if (number !== undefined) {
    return dailyWord(
      locale,
      game,
      game === "wordguess" ? goalLists(words, site) : { daily: words.goals, all: [] },
      number,
    );
  }
  if (ticket.answer !== undefined) return ticket.answer;
  const goals = goalLists(await loadWords(site), site);
  return dealPractice(ticket, practicePool(locale, goals, ticket, puzzleNumber(new Date()), site.letters));
}

export async function deal(site: Site, ticket: Ticket): Promise<Deal | { problem: Problem }> {
  const { locale, game, mode, number, id, isograms } = ticket;
  const wordsOf = (length = site.settings.length): Promise<WordList> =>
    loadWords(site, game === "wordguess" ? undefined : length);
  const [words, record] = await Promise.all([wordsOf(ticket.length), storedRecord(slotOf(ticket))]);
  if (record) {
    const { puzzle } = gameOf(record, site.letters);
    const { length } = puzzle.answer.tiles;
    // A length that the language no longer offers has no list; its game can still be looked at, and won.
    return { puzzle, record, words: site.sets[`words-${length}`] ? await wordsOf(length) : words };
  }
  if (ticket.replay) return { problem: "no-such-game" };
  const answer = await answerOf(site, ticket, words);
  if (answer === undefined) return { problem: "bad-length" };
  return {
    puzzle: {
      locale,
      game,
      mode,
      number,
      id,
      isograms,
      answer: site.letters.read(answer),
      tries: site.settings.tries[game],
    },
    words,
  };
}
