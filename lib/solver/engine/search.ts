// Searches for the strategy with the fewest guesses in total. Many candidates are played out cheaply, and then
// fewer and fewer more carefully. A set is a sorted list of answer numbers.
import { buildFeedback, type FeedbackTable, type Keys, type Scoring } from "./feedback";
import { Ranking } from "./ranking";

/** How many candidates to play out at level 0, how many of the best of those at level 1, and so on. */
export type Funnel = readonly number[];
export type BestGuess = { guess: number; total: number };
type Solved = BestGuess & { level: number };

/** The funnel with which each level searches a set. Level 0 is greedy. */
const LEVELS: readonly Funnel[] = [[1], [4, 1], [12, 4, 1], [40, 12, 4, 2], [150, 40, 12, 5, 2]];

/** Up to this size the lower bounds are tight, so they prune better than a funnel. */
const SMALL = 12;

/** The level of a result that no search can improve. */
const PROVEN = 99;

export class Search {
  readonly feedback: FeedbackTable;
  private readonly ranking: Ranking;
  private readonly solved = new Map<string, Solved>();
  /** Once this many codes have been read, the search finishes greedily. */
  budget = Infinity;

  /** `guesses` start with the answers, in order. Only the first `allowed` of them are ever chosen. */
  constructor(scoring: Scoring, answerCount: number, guesses: readonly Keys[], allowed = guesses.length) {
    this.feedback = buildFeedback(scoring, guesses.slice(0, answerCount), guesses);
    this.ranking = new Ranking(scoring, this.feedback, answerCount, allowed);
  }

  get work(): number {
    return this.ranking.work;
  }

  /** The groups that a guess leaves, without the answer that it wins. */
  split(set: readonly number[], guess: number): number[][] {
    const { codes, stride } = this.feedback;
    const groups = new Map<number, number[]>();
    for (const answer of set) {
      if (answer === guess) continue;
      const code = codes[answer * stride + guess]!;
      const group = groups.get(code);
      if (group) group.push(answer);
      else groups.set(code, [answer]);
    }
    return [...groups.values()];
  }

  /** The total when starting with this guess; Infinity as soon as it is sure to be above `limit`. */
  playOut(set: readonly number[], guess: number, level: number, limit = Infinity): number {
    const groups = this.split(set, guess);
    // At best one answer of a group is guessed next, and all the others right after.
    let total = groups.reduce((sum, group) => sum + 2 * group.length - 1, set.length);
    for (const group of groups) {
      if (total > limit) break;
      if (group.length > 2) total += this.solve(group, level).total - (2 * group.length - 1);
    }
    return total > limit ? Infinity : total;
  }

  /** The best known guess for the set, searched at this level at least while the budget lasts. */
  solve(set: readonly number[], wanted: number): BestGuess {
    const size = set.length;
    if (size <= 2) return { guess: set[0]!, total: 2 * size - 1 };
    const level = this.work > this.budget ? 0 : wanted;
    const key = String.fromCharCode(...set);
    const known = this.solved.get(key);
    if (known && known.level >= level) return known;

    const { guess, total } = this.improve(set, level, known);
    // A lower total would leave only groups of one and two, whose estimates are exact and rank first.
    const result = { guess, total, level: total <= 2 * size + 1 ? PROVEN : level };
    this.solved.set(key, result);
    return result;
  }

  private improve(set: readonly number[], level: number, known?: BestGuess): BestGuess {
    const size = set.length;
    const funnel = LEVELS[level]!;
    if (size > SMALL) return this.choose(set, funnel, known);

    // A guess that cannot win costs at least two guesses an answer.
    const [member] = known ? [] : this.ranking.top(set, 1, false, 2 * size + 0.01);
    if (member !== undefined) return { guess: member, total: this.playOut(set, member, 0) };

    let best = known ?? this.choose(set, [1]);
    if (level === 0 || best.total <= 2 * size + 1) return best;
    // The estimate of a better guess is above its total by at most this much.
    const slack = size * 0.15;
    for (const guess of [best.guess, ...this.ranking.top(set, funnel[0]!, true, best.total - 1 + slack)]) {
      const total = this.playOut(set, guess, level, best.total - 1);
      if (total < best.total) best = { guess, total };
    }
    return best;
  }

  /** The best guess that the funnel finds; on a tie, one that can win. */
  choose(set: readonly number[], funnel: Funnel, known?: BestGuess): BestGuess {
    let field = this.ranking.top(set, funnel[0]!, true).map((guess) => ({ guess, total: Infinity }));
    if (known && !field.some(({ guess }) => guess === known.guess)) field.unshift(known);
    const canWin = ({ guess }: BestGuess): number => Number(set.includes(guess));
    funnel.forEach((width, level) => {
      const keep = funnel[level + 1] ?? 1;
      const kept: BestGuess[] = [];
      for (const { guess } of level === 0 ? field : field.slice(0, width)) {
        if (kept.length > 0 && this.work > this.budget) break;
        const total = this.playOut(set, guess, level, kept[keep - 1]?.total);
        if (total === Infinity) continue;
        kept.push({ guess, total });
        kept.sort((a, b) => a.total - b.total || canWin(b) - canWin(a));
      }
      field = kept;
    });
    return known && known.total < field[0]!.total ? known : field[0]!;
  }
}
