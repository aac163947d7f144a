// When a word comes back.
import { FORMAT_VERSION } from "../history/format";
import { puzzleNumber } from "../puzzle/calendar";
import { INTERVALS, type MyWord, type WordName } from "./my-word";

/** A word at its first step. `after` is the time of what it replaces, which a clock that is behind must still beat. */
export function startedWord({ locale, spelling }: WordName, now: number, after = -1): MyWord {
  const at = Math.max(now, after + 1);
  return { version: FORMAT_VERSION, locale, spelling, at, day: puzzleNumber(new Date(now)), step: 0 };
}

/** The word after its game: one step on, or back at the first. */
export function reviewedWord(word: MyWord, moves: string[], isFound: boolean, now: number): MyWord {
  const step = isFound ? Math.min(word.step + 1, INTERVALS.length) : 0;
  return { ...startedWord(word, now, word.at), step, last: { at: word.at, moves } };
}

/** A puzzle number, or `Infinity` for a word that is learned. */
export function dueDay({ day, step }: MyWord): number {
  return day + (INTERVALS[step] ?? Infinity);
}

export function dueWords(words: readonly MyWord[], today: number): MyWord[] {
  return words.filter((word) => dueDay(word) <= today);
}

/** The word that is due first comes first, and the learned ones last. */
export function inDueOrder(words: readonly MyWord[]): MyWord[] {
  return [...words].sort(
    (a, b) => dueDay(a) - dueDay(b) || a.at - b.at || (a.spelling < b.spelling ? -1 : 1),
  );
}
