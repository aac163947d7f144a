// Searches any game for the move that wins the most answers in the tries left, and among those spends the fewest.
// The search widens until it has proved its move or used up its budget. Every value is that of a real strategy.
import type { Advice, Outlook } from "./advice";

/** Summed over a position's answers. */
export type Value = { wins: number; tries: number; isExact: boolean };

export type Model<Position> = {
  /** Steps taken so far: the measure of effort, the same on every machine. */
  work: number;
  /** The number of equally likely answers. */
  answers(position: Position): number;
  /** No strategy wins more, nor as many in fewer tries. */
  bound(position: Position): Value;
  key(position: Position): string;
  /** At least one, the most promising first. Those left out are no better. */
  moves(position: Position): Iterable<number>;
  /** The positions that a move may lead to, and the tries that it costs over all answers. */
  after(position: Position, move: number): { next: Position[]; spent: number };
};

export type WorkBudget = {
  /** The steps allowed for the pick, and again for the played move. After that only first choices are followed. */
  forChance: number;
  /** The steps allowed once every winnable answer is won, and only the tries can improve. */
  forTries: number;
  /** Up to this many answers, a first choice that loses one is always compared with a few others. */
  alwaysComparesUpTo: number;
};

type Plan = Value & { move: number; width: number };

/** A position's moves are tried this many times more widely than those of the next. */
const WIDENING = 4;
/** A short search misses about this share of the wins, so a played move that leads by less is judged by its tries. */
const NOISE = 0.005;

function beats(a: Value, b: Value): boolean {
  return a.wins > b.wins || (a.wins === b.wins && a.tries < b.tries);
}

export class Planner<Position extends { tries: number }> {
  private readonly plans = new Map<string, Plan>();
  private limit = 0;

  constructor(
    private readonly model: Model<Position>,
    private readonly effort: WorkBudget,
  ) {}

  advise(position: Position, played?: number): Advice {
    const answers = this.model.answers(position);
    const outlook = ({ wins, tries }: Value): Outlook => ({ chance: wins / answers, tries: tries / answers });
    const plan = this.widen(position, Infinity, (width) => this.search(position, width));
    const advice = { pick: plan.move, best: outlook(plan), isExact: plan.isExact };
    if (played === undefined || played === plan.move) return advice;

    // The played move gets the same care as the pick.
    const widest = plan.isExact ? Infinity : plan.width / WIDENING;
    const value = this.widen(position, widest, (width) => this.playOut(position, played, width));
    const isExact = plan.isExact && value.isExact;
    if (value.wins >= plan.wins) {
      const isLeadWithinNoise = !isExact && value.wins - plan.wins < NOISE * answers;
      return {
        ...advice,
        played: outlook(isLeadWithinNoise ? { ...value, wins: plan.wins } : value),
        isExact,
      };
    }
    const later = { ...position, tries: position.tries - 1 };
    const wasted = this.widen(later, widest, (width) => this.valueOf(later, width));
    return { ...advice, played: outlook(value), wasted: outlook(wasted).chance, isExact };
  }

  private get isSpent(): boolean {
    return this.model.work > this.limit;
  }

  private widen<Found extends Value>(
    position: Position,
    widest: number,
    find: (width: number) => Found,
  ): Found {
    const { work: start } = this.model;
    const { wins } = this.model.bound(position);
    this.limit = start + this.effort.forChance;
    for (let width = 1; ; width *= WIDENING) {
      const found = find(width);
      if (found.wins === wins) this.limit = start + this.effort.forTries;
      if (found.isExact || width >= widest || this.isSpent) return found;
    }
  }

  private valueOf(position: Position, width: number): Value {
    const bound = this.model.bound(position);
    return bound.isExact ? bound : this.search(position, width);
  }

  private search(position: Position, width: number): Plan {
    const key = this.model.key(position);
    const known = this.plans.get(key);
    if (known && (known.isExact || known.width >= width || this.isSpent)) return known;
    const bound = this.model.bound(position);
    const isSmall = this.model.answers(position) <= this.effort.alwaysComparesUpTo;
    let [best, isExact, tried] = [known, true, 0];
    for (const move of this.model.moves(position)) {
      const value = this.playOut(position, move, Math.ceil(width / WIDENING), best);
      if (!best || beats(value, best)) best = { ...value, move, width };
      isExact &&= value.isExact;
      const isOptimal = !beats(bound, best);
      const most = isSmall && best.wins < bound.wins ? Math.max(width, WIDENING) : width;
      if (isOptimal || ++tried >= most || this.isSpent) {
        isExact = isOptimal;
        break;
      }
    }
    const plan = { ...best!, isExact, width };
    this.plans.set(key, plan);
    return plan;
  }

  /** The value of starting with this move, or only a bound as soon as that cannot beat the rival. */
  private playOut(position: Position, move: number, width: number, rival?: Value): Value {
    const { next, spent } = this.model.after(position, move);
    const bounds = next.map((each) => this.model.bound(each));
    const sum = { wins: 0, tries: spent, isExact: true };
    for (const { wins, tries } of bounds) [sum.wins, sum.tries] = [sum.wins + wins, sum.tries + tries];
    for (const [index, bound] of bounds.entries()) {
      if (rival && !beats(sum, rival)) break;
      if (bound.isExact) continue;
      const { wins, tries, isExact } = this.search(next[index]!, width);
      sum.wins += wins - bound.wins;
      sum.tries += tries - bound.tries;
      sum.isExact &&= isExact;
    }
    return sum;
  }
}
