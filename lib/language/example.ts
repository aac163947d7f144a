// The words with which the rules are explained.
import { score } from "../games/score";
import { identity, isIsogram, type Letters, type Word } from "../letters/letters";
import { hash } from "../puzzle/hash";

export type WordPair = { answer: string; guess: string };
/** The language's own pair, which repeats a letter, and an easy one to show first. */
export type ExampleWords = WordPair & { easy: WordPair };

/** Among fewer goals than this, a word from the rules is too likely to be the day's. */
const LONG_LIST = 365;

/** Rows of letters, each with a repeat, for a list that has no word to spare. */
function madeUpWords({ alphabet }: Letters, length: number): string[] {
  return alphabet.map((_, start) =>
    Array.from(
      { length },
      (_, place) => alphabet[(start + (place % Math.max(2, length - 1))) % alphabet.length],
    ).join(""),
  );
}

/** The wanted words, unless one is a goal of a short list: then guesses that are no goals, or made-up words. */
export function safeExample(
  wanted: WordPair,
  { goals, guesses }: { goals: readonly string[]; guesses: readonly string[] },
  letters: Letters,
): WordPair {
  if (goals.length >= LONG_LIST) return wanted;
  const taken = new Set(goals.map((goal) => identity(letters.read(goal))));
  const { length } = letters.read(wanted.answer).tiles;
  const isSafe = (spelling: string): boolean => {
    const word = letters.read(spelling);
    return word.tiles.length === length && !taken.has(identity(word));
  };
  const spare = [wanted.answer, wanted.guess, ...guesses].filter(isSafe);
  // With an alphabet of one letter there may be no other word at all.
  const [answer = wanted.answer, guess = answer] = new Set([
    ...spare,
    ...madeUpWords(letters, length).filter(isSafe),
  ]);
  return { answer, guess };
}

/**
 * Two goals without a repeated letter that score one bull and one cow, of a list that is long enough to spare them.
 * Everyday words come first, and then those whose tiles show just what they score.
 */
export function easyExample(goals: readonly Word[], everyday: readonly Word[]): WordPair | undefined {
  const words = goals.length < LONG_LIST ? [] : goals.filter(isIsogram);
  const plain = words.filter(({ tiles, keys }) => tiles.join() === keys.join());
  const known = new Set(everyday.map(({ spelling }) => spelling.toLowerCase()));
  const isKnown = ({ spelling }: Word): boolean => known.has(spelling.toLowerCase());
  for (const pool of [plain.filter(isKnown), words.filter(isKnown), plain, words])
    for (const answer of pool.toSorted((a, b) => hash(a.spelling) - hash(b.spelling))) {
      const guess = pool.find(({ keys }) => {
        const { bulls, cows } = score(answer.keys, keys);
        return bulls === 1 && cows === 1;
      });
      if (guess) return { answer: answer.spelling, guess: guess.spelling };
    }
  return undefined;
}
