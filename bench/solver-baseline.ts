// The plain solver to compare with: it scores pair by pair, and takes the guess that makes the most groups.
import type { Keys, Scoring } from "@/lib/solver/engine/feedback";

type Word = { keys: Keys; letters: number[] };

/** The guesses include the goals. */
export function plainStrategy(scoring: Scoring, goals: readonly Keys[], guesses: readonly Keys[]): Keys[][] {
  const alphabet = [...new Set(guesses.flat())];
  const wordOf = (keys: Keys): Word => ({ keys, letters: keys.map((key) => alphabet.indexOf(key)) });
  const words = guesses.map(wordOf);
  const unmatched = new Int32Array(alphabet.length);

  // The game's own scorer allocates, and would take minutes over these hundred million pairs.
  function scorePair({ letters: answer }: Word, { letters: guess }: Word): number {
    const { length } = answer;
    let code = 0;
    for (let at = 0; at < length; at++) if (answer[at] !== guess[at]) unmatched[answer[at]!]!++;
    for (let at = 0; at < length; at++) {
      const mark = answer[at] === guess[at] ? length + 1 : Number(unmatched[guess[at]!]! > 0);
      if (mark === 1) unmatched[guess[at]!]!--;
      code = scoring === "tiles" ? code * 3 + Math.min(mark, 2) : code + mark;
    }
    for (let at = 0; at < length; at++) unmatched[answer[at]!] = 0;
    return code;
  }

  function choose(set: readonly Word[]): Word {
    let [best, most] = [set[0]!, 0];
    for (const guess of set.length > 2 ? [...set, ...words] : []) {
      const codes = new Set<number>();
      for (const answer of set) codes.add(scorePair(answer, guess));
      if (codes.size > most) [best, most] = [guess, codes.size];
      if (most === set.length) break;
    }
    return best;
  }

  function follow(set: readonly Word[], before: readonly Keys[]): Keys[][] {
    const guess = choose(set);
    const line = [...before, guess.keys];
    const groups = new Map<number, Word[]>();
    for (const answer of set.filter((other) => other !== guess)) {
      const code = scorePair(answer, guess);
      groups.set(code, [...(groups.get(code) ?? []), answer]);
    }
    const rest = [...groups.values()].flatMap((group) => follow(group, line));
    return set.includes(guess) ? [line, ...rest] : rest;
  }
  return follow(goals.map(wordOf), []);
}
