// What all the words left have in common.
import { lettersAt, placesOf, type Word } from "../letters/letters";
import type { BoardView } from "../games/view";
import { isShown, type Claim, type Fact } from "./fact";

/** A hint gives away a little at a time, even when one word is left. */
const MOST_LETTERS = { in: 2, out: 4 };

/** Whether a word has a letter, as the game scores it. */
export type Has = (word: Word, letter: string) => boolean;

export const scoresAsTile: Has = ({ keys }, letter) => keys.includes(letter);
export const standsAnywhere: Has = (word, letter) => placesOf(letter, word) !== 0;

export function lettersOf(word: Word): string[] {
  return word.keys.flatMap((_, place) => lettersAt(word, place));
}

function holds(claim: Claim, words: readonly Word[], has: Has): boolean {
  return words.every((word) =>
    claim.kind === "placed"
      ? claim.bulls.every(({ letter, place }) => word.keys[place] === letter)
      : claim.letters.every((letter) => has(word, letter) === (claim.kind === "in")),
  );
}

/** The first claim, with the letters of further ones of its kind. */
function joined([first, ...rest]: readonly Claim[]): Claim | undefined {
  if (!first || first.kind === "placed") return first;
  const letters = [first, ...rest].flatMap((claim) => (claim.kind === first.kind ? claim.letters : []));
  return { kind: first.kind, letters: letters.slice(0, MOST_LETTERS[first.kind]) };
}

type Words = { left: readonly Word[]; beforeLastMove: readonly Word[] };

/** What the last move brought comes first, so that a player who takes no notes is not told the same again. */
function factAmong(claims: readonly Claim[], { left, beforeLastMove }: Words, has: Has): Fact | undefined {
  const proved = claims.filter((claim) => holds(claim, left, has));
  const fresh = proved.filter((claim) => !holds(claim, beforeLastMove, has));
  const claim = joined(fresh.length > 0 ? fresh : proved);
  return claim && { claim, reason: { kind: "list", wordsLeft: left.length }, rows: [] };
}

/** In a game of words. Letters are in the order of the alphabet, which tells nothing of their places. */
export function listFact(words: Words, board: BoardView, alphabet: readonly string[]): Fact | undefined {
  const played = alphabet.filter((letter) => board.rows.some(({ keys }) => keys.includes(letter)));
  const claims: Claim[] = [
    ...alphabet.map((letter): Claim => ({ kind: "in", letters: [letter] })),
    ...(words.left[0]?.keys ?? []).map((letter, place): Claim => ({
      kind: "placed",
      bulls: [{ letter, place }],
    })),
    ...played.map((letter): Claim => ({ kind: "out", letters: [letter] })),
  ];
  const unshown = claims.filter((claim) => !isShown(claim, board));
  return factAmong(unshown, words, scoresAsTile);
}

/** In a game of letters, of the letters that are neither played nor on the board. */
export function sureLetterFact(words: Words, unseen: readonly string[]): Fact | undefined {
  const claims = unseen.map((letter): Claim => ({ kind: "in", letters: [letter] }));
  return factAmong(claims, words, standsAnywhere);
}
