// The inner loop: which guesses look best for a set of answers, judged by the sizes of their groups.
// Words are numbers here, and guess `i` is answer `i` for every answer.
import type { FeedbackTable, Scoring } from "./feedback";

/** Estimates are whole numbers of this fraction of a guess. */
const UNIT = 256;

/** How fast a group's cost outgrows its lower bound. Counts tell less than colors, so it grows faster. */
const GROWTH: Record<Scoring, { rate: number; power: number }> = {
  tiles: { rate: 0.03, power: 1 },
  counts: { rate: 0.18, power: 1.35 },
};

/** The total of guesses for a group of this size, tuned to rank well; exact for one and two. */
function estimate(scoring: Scoring, size: number): number {
  const { rate, power } = GROWTH[scoring];
  return size < 1 ? 0 : 2 * size - 1 + rate * size * Math.max(0, Math.log(size / 2)) ** power;
}

/** Adds an answer to the group with this code, and returns the size that the group had. */
function join(counts: Int32Array, base: number, code: number): number {
  const above = (counts[code]! - base) | 0;
  const size = above & ~(above >> 31);
  counts[code] = (base + size + 1) | 0;
  return size;
}

type Candidate = { guess: number; excess: number; shape: number };

export class Ranking {
  /** Codes read so far: the measure of effort, the same on every machine. */
  work = 0;
  /** What one more answer in a group of this size adds, beyond the one guess that any answer costs. */
  private readonly steps: Int32Array;
  /** Group sizes by code, counted from `base`. Raising `base` clears them all at once. */
  private readonly counts: Int32Array;
  private base = 0;
  private readonly rows: Int32Array;
  private readonly isMember: Uint8Array;
  private found = 0;

  constructor(
    scoring: Scoring,
    private readonly feedback: FeedbackTable,
    answerCount: number,
    private readonly guessCount: number,
  ) {
    this.steps = Int32Array.from({ length: answerCount + 1 }, (_, size) =>
      Math.round(UNIT * (estimate(scoring, size + 1) - estimate(scoring, size) - 1)),
    );
    this.counts = new Int32Array(feedback.codeCount);
    this.rows = new Int32Array(answerCount);
    this.isMember = new Uint8Array(guessCount);
  }

  /**
   * Up to `width` guesses that split the set in different ways, the most promising first, and among equals
   * those that can win. Without `outsiders`, only the set's own words. Guesses whose estimated total is
   * `ceiling` or more are left out.
   */
  top(set: readonly number[], width: number, outsiders: boolean, ceiling = Infinity): number[] {
    const size = set.length;
    if (this.base + (size + 1) * (2 * this.guessCount + size) > 2 ** 30) {
      this.counts.fill(0);
      this.base = 0;
    }
    for (let at = 0; at < size; at++) this.rows[at] = set[at]! * this.feedback.stride;
    const best: Candidate[] = [];
    let limit = Math.min(2 ** 29, Math.ceil((ceiling - 2 * size) * UNIT)) | 0;
    const offer = (guess: number, excess: number, canWin: boolean): void => {
      const shape = this.shapeOf(guess, size, canWin);
      if (shape === 0 || best.some((other) => other.shape === shape && other.excess === excess)) return;
      let at = best.length;
      while (at > 0 && best[at - 1]!.excess > excess) at--;
      best.splice(at, 0, { guess, excess, shape });
      if (best.length > width) best.pop();
      if (best.length === width) limit = best[width - 1]!.excess;
    };

    for (const guess of set) {
      if (this.next(guess, guess + 1, size, limit + UNIT) === guess) offer(guess, this.found - UNIT, true);
    }
    if (outsiders) {
      for (const guess of set) this.isMember[guess] = 1;
      // No outsider can do better than to give every answer a group of its own.
      for (let guess = 0; best[0]?.excess !== 0; guess++) {
        guess = this.next(guess, this.guessCount, size, limit);
        if (guess === this.guessCount) break;
        if (this.isMember[guess] === 0) offer(guess, this.found, false);
      }
      for (const guess of set) this.isMember[guess] = 0;
    }
    // A smaller set would not raise `base` far enough to clear this one's counts.
    this.base += size;
    return best.map(({ guess }) => guess);
  }

  /** The first guess from `from` whose excess is under the limit, or `end`. The excess is left in `found`. */
  private next(from: number, end: number, size: number, limit: number): number {
    const { counts, steps, rows } = this;
    const { codes } = this.feedback;
    let base = this.base;
    let work = 0;
    let guess = from;
    for (; guess < end; guess++) {
      base = (base + size) | 0;
      let excess = 0;
      let at = 0;
      // The sum only grows, so most guesses are dropped long before the last answer.
      for (; at + 4 <= size && excess < limit; at += 4) {
        // Four codes are read before any count is written, so that the reads overlap.
        const first = codes[(rows[at]! + guess) | 0]!;
        const second = codes[(rows[at + 1]! + guess) | 0]!;
        const third = codes[(rows[at + 2]! + guess) | 0]!;
        const fourth = codes[(rows[at + 3]! + guess) | 0]!;
        excess = (excess + steps[join(counts, base, first)]!) | 0;
        excess = (excess + steps[join(counts, base, second)]!) | 0;
        excess = (excess + steps[join(counts, base, third)]!) | 0;
        excess = (excess + steps[join(counts, base, fourth)]!) | 0;
      }
      for (; at < size && excess < limit; at++) {
        excess = (excess + steps[join(counts, base, codes[(rows[at]! + guess) | 0]!)]!) | 0;
      }
      work = (work + at) | 0;
      if (excess < limit) {
        this.found = excess;
        break;
      }
    }
    this.base = base;
    this.work += work;
    return guess;
  }

  /** A hash of which answers share a group, whatever their codes; 0 for a guess that tells nothing. */
  private shapeOf(guess: number, size: number, canWin: boolean): number {
    const { counts, rows } = this;
    const base = (this.base += size);
    let groups = 0;
    let hash = canWin ? 1 : 2;
    for (let at = 0; at < size; at++) {
      const code = this.feedback.codes[rows[at]! + guess]!;
      if (counts[code]! <= base) counts[code] = base + ++groups;
      hash = Math.imul(hash ^ (hash >>> 15) ^ (counts[code]! - base), 0x2c1b3c6d);
    }
    return groups > 1 ? (hash >> 1) | 1 : 0;
  }
}
