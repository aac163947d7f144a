// Why a guess cannot be the answer, given the feedback to an earlier guess.
import type { Word } from "../letters/letters";
import { score, type Counts } from "./score";

/** A `place` counts from 1. */
export type Clash =
  | { kind: "place" | "not-place"; letter: string; place: number }
  | { kind: "needs" | "needs-second" | "needs-more" | "ruled-out" | "too-many"; letter: string }
  | { kind: "counts"; word: string; wanted: Counts; got: Counts };

export function countClash(answer: Word, earlier: Word, guess: Word): Clash | undefined {
  const [wanted, got] = [score(answer.keys, earlier.keys), score(guess.keys, earlier.keys)];
  if (wanted.bulls === got.bulls && wanted.cows === got.cows) return undefined;
  const counts = ({ bulls, cows }: Counts): Counts => ({ bulls, cows });
  return { kind: "counts", word: earlier.spelling, wanted: counts(wanted), got: counts(got) };
}

function copiesOf(letter: string, { keys }: Word): number {
  return keys.filter((key) => key === letter).length;
}

/** The first bull that the guess moves, or revealed copy of a letter that it leaves out. */
export function unusedHint(answer: Word, earlier: Word, guess: Word): Clash | undefined {
  for (const [place, letter] of earlier.keys.entries()) {
    if (answer.keys[place] === letter && guess.keys[place] !== letter)
      return { kind: "place", letter, place: place + 1 };
  }
  for (const letter of earlier.keys) {
    const used = copiesOf(letter, guess);
    if (used < Math.min(copiesOf(letter, answer), copiesOf(letter, earlier)))
      return { kind: used === 0 ? "needs" : used === 1 ? "needs-second" : "needs-more", letter };
  }
  return undefined;
}

/** Like `unusedHint`, but also for what the tiles have ruled out. */
export function tileClash(answer: Word, earlier: Word, guess: Word): Clash | undefined {
  const unused = unusedHint(answer, earlier, guess);
  if (unused) return unused;
  for (const [place, letter] of earlier.keys.entries()) {
    const real = copiesOf(letter, answer);
    if (copiesOf(letter, earlier) > real && copiesOf(letter, guess) > real)
      return { kind: real === 0 ? "ruled-out" : "too-many", letter };
    if (guess.keys[place] === letter && answer.keys[place] !== letter)
      return { kind: "not-place", letter, place: place + 1 };
  }
  return undefined;
}
