// A riddle: scored rows that only one goal fits.
import { COUNTS } from "../games/feedback";
import { score } from "../games/score";
import { identity, type Word } from "../letters/letters";
import { infer } from "../notes/infer";
import { hash } from "../puzzle/hash";
import { scoresNothing } from "./lesson";
import { lowest } from "./patterns";
import type { Vocabulary } from "./vocabulary";

export type Riddle = { answer: Word; rows: readonly Word[] };

export const MOST_ROWS = 6;
/** Fewer rows may be enough for a computer, but leave a person too little to go on. */
const FEWEST_ROWS = 4;
/** From this many rows on, a riddle is finished as soon as no other goal fits. */
const ENOUGH_ROWS = 5;
const ROWS_COMPARED = 50;
const ANSWERS_TRIED = 20;

function inOrderOf(seed: string, words: readonly Word[]): Word[] {
  const start = hash(seed);
  return words
    .map((word) => ({ word, rank: hash(word.spelling, start) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ word }) => word);
}

/**
 * The answer with one letter changed or two swapped. Rows that rule these out too can be solved by reasoning, without
 * knowing the goals, and seldom leave another listed word.
 */
function nearMisses(answer: Word, words: readonly Word[]): Word[] {
  const { keys } = answer;
  const changed = keys.flatMap((_, place) => {
    const letters = new Set(words.map((word) => word.keys[place] ?? ""));
    return [...letters].map((letter) => keys.map((key, at) => (at === place ? letter : key)));
  });
  const swapped = keys.flatMap((first, one) =>
    keys
      .slice(0, one)
      .map((second, other) => keys.map((key, at) => (at === one ? second : at === other ? first : key))),
  );
  return [...changed, ...swapped].map((missed) => ({ ...answer, keys: missed }));
}

/** Whether the notes' help, which fills in all that single rows show, leaves most of the places to the player. */
function leavesWork({ keys }: Word, rows: readonly Word[]): boolean {
  const scored = rows.map((row) => ({ ...row, ...score(keys, row.keys), notes: [] }));
  const facts = infer(scored, new Map(), keys.length);
  return keys.filter((key, place) => facts.isAt(key, place)).length < keys.length / 2;
}

/** Each row is the one that leaves the fewest other words, after a first that scores nothing, as a way in. */
function riddleFor(answer: Word, words: readonly Word[], goals: readonly Word[]): Riddle | undefined {
  const isOther = ({ keys }: Word): boolean => keys.some((key, place) => key !== answer.keys[place]);
  const fitting = (rivals: readonly Word[], row: Word): Word[] => {
    const earned = COUNTS.of(answer, row);
    return rivals.filter((rival) => COUNTS.of(rival, row) === earned);
  };
  const others = words.filter(isOther);
  const shared = ({ keys }: Word): number => answer.keys.filter((key) => keys.includes(key)).length;
  const scoring = others.filter((word) => !scoresNothing(answer, word));
  // Rows with many of the answer's letters tell their places, and rows with few tell which letters they are.
  const candidates = new Set([
    ...scoring.slice(0, ROWS_COMPARED / 2),
    ...[...scoring].sort((a, b) => shared(b) - shared(a)).slice(0, ROWS_COMPARED / 2),
  ]);
  let goalsLeft = goals.filter(isOther);
  let missesLeft = nearMisses(answer, words).filter(isOther);
  const rows: Word[] = [];
  const leftAfter = (row: Word): number => fitting(goalsLeft, row).length + fitting(missesLeft, row).length;
  const bestRow = (): Word | undefined =>
    [...candidates]
      .map((row) => ({ row, left: leftAfter(row) }))
      .sort((a, b) => a.left - b.left)
      .find(({ row }) => leavesWork(answer, [...rows, row]))?.row;
  let next = lowest(
    others.filter((word) => scoresNothing(answer, word)).slice(0, ROWS_COMPARED),
    ({ keys }) => -new Set(keys).size,
  );
  while (rows.length < MOST_ROWS && (next ??= bestRow())) {
    rows.push(next);
    candidates.delete(next);
    [goalsLeft, missesLeft] = [fitting(goalsLeft, next), fitting(missesLeft, next)];
    if (goalsLeft.length === 0 && rows.length >= (missesLeft.length === 0 ? FEWEST_ROWS : ENOUGH_ROWS)) break;
    next = undefined;
  }
  return goalsLeft.length === 0 && rows.length > 0 ? { answer, rows } : undefined;
}

/**
 * Riddles in an order that follows from the seed. Where every goal is a daily word soon, as in a short list, the
 * answer is another listed word, and no goal fits.
 */
export function* riddlesOf(vocabulary: Vocabulary, seed: string): Generator<Riddle> {
  const { familiar, wide, goals, isSpoilerSoon } = vocabulary;
  const isGoal = new Set(goals.map(identity));
  const hasGoal = (word: Word): boolean => isGoal.has(identity(word));
  const choices = [
    { words: () => familiar.filter((word) => !isSpoilerSoon(word)), isAnswer: hasGoal },
    { words: wide, isAnswer: hasGoal },
    { words: wide, isAnswer: () => true },
  ];
  for (const choice of choices) {
    const words = inOrderOf(seed, choice.words());
    for (const answer of words.filter(choice.isAnswer).slice(0, ANSWERS_TRIED)) {
      const riddle = riddleFor(answer, words, goals);
      if (riddle) yield riddle;
    }
  }
}
