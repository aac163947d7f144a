// One board's daily words, planned a round ahead. A round is a shuffle of all the goals. List edits patch the plan
// instead of reshuffling it, so that the round's other days keep their words.
import { shuffled } from "./hash";

export class WordPlan {
  /** The word of each day planned so far; puzzle 1 is at index 0. */
  readonly words: string[] = [];
  /** The plans whose word this one must not share on any day. */
  avoided: readonly WordPlan[] = [];
  private waiting: string[] = [];
  private rounds = 0;

  constructor(private readonly seed: string) {}

  startRound(words: readonly string[]): void {
    const start = this.words.length;
    this.rounds += 1;
    this.waiting = [];
    for (const word of shuffled(words, `${this.seed} ${this.rounds}`)) this.words.push(word);
    for (let index = start; index < this.words.length; index++) this.resolveClash(index, start);
  }

  /** Adds words at the end of the round. One that an avoided plan has on that day waits for a later day or round. */
  add(words: readonly string[]): void {
    this.waiting.push(...shuffled(words, this.seed));
    for (;;) {
      const next = this.waiting.findIndex((word) => this.fits(word, this.words.length));
      if (next < 0) return;
      this.words.push(...this.waiting.splice(next, 1));
    }
  }

  /** If the word is still to come, its day takes the last word of the round. */
  retire(word: string, from: number): void {
    this.waiting = this.waiting.filter((other) => other !== word);
    const index = this.words.indexOf(word, from);
    if (index < 0) return;
    const last = this.words.pop();
    if (last === undefined || index === this.words.length) return;
    this.words[index] = last;
    this.resolveClash(index, from);
  }

  /** If an avoided plan has this day's word, swaps it with one as near the end of the round as possible. */
  resolveClash(index: number, earliest: number): void {
    const word = this.words[index];
    if (word === undefined || this.fits(word, index)) return;
    let swap = this.lastFrom(earliest, (other, at) => this.fits(other, index) && this.fits(word, at));
    if (swap < 0) swap = this.lastFrom(index + 1, (other) => this.fits(other, index));
    const other = this.words[swap];
    if (other === undefined) return;
    this.words[index] = other;
    this.words[swap] = word;
  }

  /** Like `findLastIndex`, but skips past days, whose number keeps growing. */
  private lastFrom(earliest: number, suits: (word: string, index: number) => boolean): number {
    for (let index = this.words.length - 1; index >= earliest; index--)
      if (suits(this.words[index] ?? "", index)) return index;
    return -1;
  }

  fits(word: string, index: number): boolean {
    return this.avoided.every((other) => other.words[index] !== word);
  }
}
