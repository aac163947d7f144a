// Advice for several boards at once, where a search would be too large. A guess's cost is an estimate of the
// guesses still to come after it: one for each board that it leaves open, and more where many words are left.
import { buildFeedback, type Keys, type Scoring } from "./engine/feedback";

/** About how many times fewer words a further guess leaves. */
const NARROWING: Record<Scoring, number> = { tiles: 30, counts: 5 };

/** A board's words, and whether guessing its answer now would solve it. */
export type OpenBoard = { words: readonly Keys[]; isDue: boolean };

/** The cost of each of the guesses. */
export function costsOnBoards(
  scoring: Scoring,
  boards: readonly OpenBoard[],
  guesses: readonly Keys[],
): number[] {
  const costs = guesses.map(() => 0);
  const names = guesses.map((keys) => keys.join(" "));
  for (const { words, isDue } of boards) {
    const { codes, stride, codeCount } = buildFeedback(scoring, words, guesses);
    const possible = new Set(words.map((keys) => keys.join(" ")));
    const sizes = new Int32Array(codeCount);
    names.forEach((name, guess) => {
      const codeOf = (word: number): number => codes[word * stride + guess] ?? 0;
      let doubt = 0;
      for (let word = 0; word < words.length; word++) sizes[codeOf(word)]!++;
      for (let word = 0; word < words.length; word++) {
        const size = sizes[codeOf(word)] ?? 0;
        if (size > 1) doubt += size * Math.log(size);
        sizes[codeOf(word)] = 0;
      }
      const solved = isDue && possible.has(name) ? 1 / words.length : 0;
      // A later guess narrows every board at once, so the boards share what is left to find out.
      const narrowing = doubt / words.length / Math.log(NARROWING[scoring]) / Math.sqrt(boards.length);
      costs[guess]! += 1 - solved + narrowing;
    });
  }
  return costs;
}
