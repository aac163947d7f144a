// One game's run of daily words, planned a round ahead. Edits mend the plan in place instead of
// reshuffling it, which is what keeps the other days of the round as they were.
import { shuffled } from "./hash";

export class WordPlan {
  /** The word of each day planned so far; puzzle 1 is at index 0. */
  readonly plan: string[] = [];
  /** The lanes whose word this one must not share on any day. */
  rivals: readonly WordPlan[] = [];
  private waiting: string[] = [];
  private rounds = 0;

  constructor(private readonly seed: string) {}

  startRound(words: readonly string[]): void {
    const start = this.plan.length;
    this.rounds += 1;
    this.waiting = [];
    for (const word of shuffled(words, `${this.seed} ${this.rounds}`)) this.plan.push(word);
    for (let index = start; index < this.plan.length; index++) this.stepAside(index, start);
  }

  /** New words join the end of the round. One that a rival has on that day waits for the next round. */
  add(words: readonly string[]): void {
    this.waiting.push(...shuffled(words, this.seed));
    for (;;) {
      const next = this.waiting.findIndex((word) => this.fits(word, this.plan.length));
      if (next < 0) return;
      this.plan.push(...this.waiting.splice(next, 1));
    }
  }

  /** If the word is still to come, its day takes the last word of the round. */
  retire(word: string, from: number): void {
    this.waiting = this.waiting.filter((other) => other !== word);
    const index = this.plan.indexOf(word, from);
    if (index < 0) return;
    const last = this.plan.pop();
    if (last === undefined || index === this.plan.length) return;
    this.plan[index] = last;
    this.stepAside(index, from);
  }

  /** If a rival has this day's word, trades it for one as near the end of the round as can be. */
  stepAside(index: number, earliest: number): void {
    const word = this.plan[index];
    if (word === undefined || this.fits(word, index)) return;
    let trade = this.lastFrom(earliest, (other, at) => this.fits(other, index) && this.fits(word, at));
    if (trade < 0) trade = this.lastFrom(index + 1, (other) => this.fits(other, index));
    const other = this.plan[trade];
    if (other === undefined) return;
    this.plan[index] = other;
    this.plan[trade] = word;
  }

  /** Like `findLastIndex`, but it stops short of the past, which grows with every day. */
  private lastFrom(earliest: number, suits: (word: string, index: number) => boolean): number {
    for (let index = this.plan.length - 1; index >= earliest; index--)
      if (suits(this.plan[index] ?? "", index)) return index;
    return -1;
  }

  fits(word: string, index: number): boolean {
    return this.rivals.every((rival) => rival.plan[index] !== word);
  }
}
