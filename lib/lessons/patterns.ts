// For one answer, finds rows from which each kind of lesson follows by the scores alone.
import { score } from "../games/score";
import type { Word } from "../letters/letters";
import { scoresNothing, type Lesson, type LessonKind } from "./lesson";

/** The words to choose rows from, the best first, and how many of the rows may score nothing. */
export type Search = { words: readonly Word[]; mostZeroRows: number };

type Found = Omit<Lesson, "kind" | "answer">;
type Finder = (answer: Word) => Found | undefined;

/** A word that shares letters with the answer, and the places of those letters in it. */
type Scored = { word: Word; places: number[]; bulls: number; cows: number };

/** Of the rows that suit a pattern, this many are tried for each answer. */
const MOST_ROWS_TRIED = 20;
/** Enough taps in the fourth lesson to see the rule, and too few to tire. */
const BEST_TAPS = 3;

function placesOf({ keys }: Word, isWanted: (key: string, place: number) => boolean): number[] {
  return [...keys.keys()].filter((place) => isWanted(keys[place] ?? "", place));
}

export function lowest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

/** The words that score nothing, and those with one or two tiles of the answer's letters. */
function sortedOut(answer: Word, words: readonly Word[]): { zero: Word[]; one: Scored[]; two: Scored[] } {
  const zero: Word[] = [];
  const one: Scored[] = [];
  const two: Scored[] = [];
  for (const word of words) {
    let shared = 0;
    for (const key of word.keys) if (answer.keys.includes(key)) shared++;
    if (shared === 0) zero.push(word);
    else if (shared <= 2) {
      const places = placesOf(word, (key) => answer.keys.includes(key));
      const { bulls, cows } = score(answer.keys, word.keys);
      (shared === 1 ? one : two).push({ word, places, bulls, cows });
    }
  }
  return { zero, one, two };
}

const keyAt = ({ keys }: Word, place = 0): string => keys[place] ?? "";

const isIn = (rows: readonly Word[], key: string): boolean => rows.some(({ keys }) => keys.includes(key));

/** Rows that score nothing and rule out every letter of the word that the answer lacks. */
function rulingOut({ word, places }: Scored, zero: readonly Word[], most: number): Word[] | undefined {
  const rows: Word[] = [];
  let open = word.keys.filter((_, place) => !places.includes(place));
  const openAfter = ({ keys }: Word): number =>
    open.reduce((sum, key) => sum + Number(!keys.includes(key)), 0);
  while (open.length > 0) {
    const row = rows.length < most && lowest(zero, openAfter);
    if (!row) return undefined;
    rows.push(row);
    open = open.filter((key) => !row.keys.includes(key));
  }
  return rows;
}

/** The first lesson that one of the candidates gives, once all its letters but those that score are ruled out. */
function firstLesson(
  candidates: readonly Scored[],
  zero: readonly Word[],
  { mostZeroRows }: Search,
  complete: (candidate: Scored, zeroRows: Word[]) => Found | undefined,
): Found | undefined {
  for (const candidate of candidates.slice(0, MOST_ROWS_TRIED)) {
    const zeroRows = rulingOut(candidate, zero, mostZeroRows);
    const found = zeroRows && complete(candidate, zeroRows);
    if (found) return found;
  }
  return undefined;
}

/** A row with one bull, and all its other letters in rows that scored nothing. */
function zeroRow(search: Search): Finder {
  return (answer) => {
    const { zero, one } = sortedOut(answer, search.words);
    const candidates = one.filter(({ bulls }) => bulls === 1);
    return firstLesson(candidates, zero, search, ({ word, places }, zeroRows) => ({
      rows: [...zeroRows, word],
      targets: places,
      letter: keyAt(word, places[0]),
    }));
  };
}

type Pair = { before: Word; after: Word; place: number };

/** Words that differ in one place, by letters that they have nowhere else. */
function pairsOneApart(words: readonly Word[]): Pair[] {
  const alike = new Map<string, Word[]>();
  const pairs: Pair[] = [];
  for (const word of words) {
    for (const [place, key] of word.keys.entries()) {
      if (word.keys.indexOf(key) !== word.keys.lastIndexOf(key)) continue;
      const rest = word.keys.map((each) => (each === key ? "_" : each)).join(" ");
      const others = alike.get(rest) ?? [];
      for (const other of others)
        pairs.push({ before: other, after: word, place }, { before: word, after: other, place });
      alike.set(rest, [...others, word]);
    }
  }
  return pairs;
}

/** Two rows with no bull that differ by one letter, which earns one more cow. */
function swappedLetter({ words }: Search): Finder {
  const pairs = pairsOneApart(words);
  return (answer) => {
    const suitable = pairs.filter(({ before, after, place }) => {
      if (!answer.keys.includes(keyAt(after, place))) return false;
      const [first, second] = [score(answer.keys, before.keys), score(answer.keys, after.keys)];
      return first.bulls + second.bulls === 0 && first.cows <= 2 && second.cows === first.cows + 1;
    });
    // Other vowel signs or accents would look like further differences, and a row of nothing is the first lesson again.
    const pair = lowest(
      suitable,
      ({ before, after }) =>
        before.tiles.filter((tile, place) => tile !== after.tiles[place]).length +
        (scoresNothing(answer, before) ? 2 : score(answer.keys, before.keys).cows / 4),
    );
    if (!pair) return undefined;
    const { before, after, place } = pair;
    return {
      rows: [before, after],
      targets: [place],
      letter: keyAt(after, place),
      other: keyAt(before, place),
    };
  };
}

/**
 * A row with one bull among two tiles that can score, under a row with no bull that has one of them in the same
 * place. The two are different letters, a bull and a cow, or one letter twice, of which the answer has one.
 */
function bullOfTwo(search: Search, isRepeat: boolean): Finder {
  return (answer) => {
    const { zero, one, two } = sortedOut(answer, search.words);
    const candidates = two.filter(
      ({ word, places, bulls, cows }) =>
        bulls === 1 &&
        cows === (isRepeat ? 0 : 1) &&
        isRepeat === (keyAt(word, places[0]) === keyAt(word, places[1])),
    );
    return firstLesson(candidates, zero, search, ({ word, places }, zeroRows) => {
      const targets = places.filter((place) => word.keys[place] === answer.keys[place]);
      const otherPlace = places.find((place) => !targets.includes(place));
      const other = keyAt(word, otherPlace);
      const above = lowest(
        one.filter((row) => row.places[0] === otherPlace && keyAt(row.word, otherPlace) === other),
        (row) => row.word.keys.filter((key) => !isIn(zeroRows, key)).length,
      );
      return (
        above && { rows: [...zeroRows, above.word, word], targets, letter: keyAt(word, targets[0]), other }
      );
    });
  };
}

/** A row that proves one letter, and then a row in which that letter is all that scores. */
function usedUpCount(search: Search): Finder {
  return (answer) => {
    const { zero, one } = sortedOut(answer, search.words);
    return firstLesson(one, zero, search, ({ word, places }, zeroRows) => {
      const letter = keyAt(word, places[0]);
      const endings = one
        .filter((row) => keyAt(row.word, row.places[0]) === letter)
        .map((row) => ({
          rows: [...zeroRows, word, row.word],
          targets: placesOf(row.word, (key) => key !== letter && !isIn(zeroRows, key)),
          letter,
        }))
        .filter(({ targets }) => targets.length > 0);
      return lowest(endings, ({ targets }) => Math.abs(targets.length - BEST_TAPS));
    });
  };
}

export const PATTERNS: Record<LessonKind, (search: Search) => Finder> = {
  zero: zeroRow,
  swap: swappedLetter,
  place: (search) => bullOfTwo(search, false),
  count: usedUpCount,
  repeat: (search) => bullOfTwo(search, true),
};
