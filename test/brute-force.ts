// Small random word lists, and their true optimum by trying everything.
import fc from "fast-check";
import { shown } from "@/bench/strategy-check";
import type { Keys, Scoring } from "@/lib/solver/engine/feedback";

export type WordLists = { scoring: Scoring; goals: Keys[]; guesses: Keys[] };

const LETTERS = [..."abcdefg"];

/** The guesses start with the goals. */
export function wordLists(maxGoals: number, maxLength: number): fc.Arbitrary<WordLists> {
  return fc.integer({ min: 2, max: maxLength }).chain((length) => {
    const word = fc.array(fc.constantFrom(...LETTERS), { minLength: length, maxLength: length });
    const words = fc.uniqueArray(word, {
      selector: String,
      minLength: 1,
      maxLength: 2 * maxGoals,
      size: "max",
    });
    return fc.tuple(fc.constantFrom<Scoring>("tiles", "counts"), words).map(([scoring, guesses]) => ({
      scoring,
      goals: guesses.slice(0, Math.ceil(guesses.length / 2)),
      guesses,
    }));
  });
}

function shuffled<Item>(items: Item[]): fc.Arbitrary<Item[]> {
  return fc.shuffledSubarray(items, { minLength: items.length });
}

/** The same puzzle with its letters swapped and its lists shuffled. */
export function disguised({ scoring, goals, guesses }: WordLists): fc.Arbitrary<WordLists> {
  return shuffled(LETTERS).chain((alphabet) => {
    const disguise = (list: Keys[]): fc.Arbitrary<Keys[]> =>
      shuffled<Keys>(list.map((keys) => keys.map((key) => alphabet[LETTERS.indexOf(key)]!)));
    return fc.record({ scoring: fc.constant(scoring), goals: disguise(goals), guesses: disguise(guesses) });
  });
}

/** The lowest total of guesses. */
export function optimum({ scoring, goals, guesses }: WordLists): number {
  const known = new Map<string, number>();
  function total(set: Keys[], guess: Keys): number {
    const groups = new Map<string, Keys[]>();
    for (const answer of set.filter((other) => String(other) !== String(guess))) {
      const seen = shown(scoring, answer, guess);
      groups.set(seen, [...(groups.get(seen) ?? []), answer]);
    }
    if ([...groups.values()][0]?.length === set.length) return Infinity;
    return [...groups.values()].reduce((sum, group) => sum + lowest(group), set.length);
  }
  function lowest(set: Keys[]): number {
    const key = set.join(" ");
    const result = known.get(key) ?? Math.min(...guesses.map((guess) => total(set, guess)));
    known.set(key, result);
    return result;
  }
  return lowest(goals);
}
