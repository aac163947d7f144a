// Which letters to test next, by how many of the words left have them.
import type { Word } from "../letters/letters";
import { scoresAsTile, standsAnywhere, type Has } from "./list-facts";

/** A letter, and the number of words left that have it. */
export type Share = { letter: string; words: number };

const MOST_LETTERS = 3;
/** A letter that fewer of the words have, or lack, is hardly worth a test. */
const LEAST_SHARE = 0.1;

function sharesOf(letters: readonly string[], left: readonly Word[], has: Has): Share[] {
  return letters.map((letter) => ({ letter, words: left.filter((word) => has(word, letter)).length }));
}

/** The letters that come nearest to halving the words. */
export function splittingLetters(left: readonly Word[], alphabet: readonly string[]): Share[] {
  const smallerPart = ({ words }: Share): number => Math.min(words, left.length - words);
  return sharesOf(alphabet, left, scoresAsTile)
    .filter((share) => smallerPart(share) >= LEAST_SHARE * left.length)
    .sort((a, b) => smallerPart(b) - smallerPart(a))
    .slice(0, MOST_LETTERS);
}

/** The letters that are least likely to miss. */
export function likelyLetters(left: readonly Word[], unseen: readonly string[]): Share[] {
  return sharesOf(unseen, left, standsAnywhere)
    .filter(({ words }) => words > 0)
    .sort((a, b) => b.words - a.words)
    .slice(0, MOST_LETTERS);
}
