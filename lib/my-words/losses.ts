// Lost words are read from the games' records afterwards, so the board itself need know nothing of them.
import { definitionOf } from "../games/definitions";
import type { Journal } from "../history/journal";
import { gameOf, type GameRecord } from "../history/record";
import { GAMES } from "../history/record-merge";
import type { Letters } from "../letters/letters";
import { DAY_MS } from "../puzzle/calendar";
import { addLostWord } from "./changes";

/** Enough for any loss that no page has seen yet, and too few to flood a player who has years of them. */
const RECENT = { games: 10, ms: 30 * DAY_MS };

export type PageLanguage = { locale: string; letters: Letters };

/** The answers of a finished game that were not found. Telling boards apart has to wait for a page of their language. */
function unsolved(record: GameRecord, { locale, letters }: PageLanguage): string[] {
  const { result, answer, answers = [answer] } = record;
  if (result?.won) return [];
  if (result && answers.length === 1) return answers;
  if (record.locale !== locale) return [];
  const solvedAfter = definitionOf(record).solvedAfter(gameOf(record, letters));
  return answers.filter((_, board) => solvedAfter[board] === undefined);
}

/** Adds the words of the latest lost games. Running it again changes nothing. */
export function addLostWords(journal: Journal, language: PageLanguage, now: number): void {
  const losses = journal
    .list(GAMES)
    .map((record) => ({ record, lostAt: record.finishedAt ?? -Infinity }))
    .filter(({ lostAt }) => lostAt > now - RECENT.ms)
    .map((loss) => ({ ...loss, spellings: unsolved(loss.record, language) }))
    .filter(({ spellings }) => spellings.length > 0)
    .sort((a, b) => b.lostAt - a.lostAt)
    .slice(0, RECENT.games);
  for (const { record, lostAt, spellings } of losses)
    for (const spelling of spellings) addLostWord(journal, { locale: record.locale, spelling }, lostAt);
}
