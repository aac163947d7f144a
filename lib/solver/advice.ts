// How the coach compares moves: first by the chance of winning in the tries left, then by the tries spent.

/** What a move leads to with good play after it. `tries` is a mean, in which a lost game spends all that are left. */
export type Outlook = { chance: number; tries: number };

/** Moves are numbers here. */
export type Advice = {
  pick: number;
  best: Outlook;
  played?: Outlook;
  /** The chance that a wasted try would leave. Only given if the played move lowers the chance. */
  wasted?: number;
  /** Whether the chances are the true ones, and not those of a short search. */
  isExact: boolean;
};

/** The least share of the winning chance that a move must lose to get no skill, where a wasted try would cost less. */
const LEAST_STAKE = 0.1;

export function isBetter(a: Outlook, b: Outlook): boolean {
  return a.chance > b.chance || (a.chance === b.chance && a.tries < b.tries);
}

/** 100 for a move as good as the pick, and 0 for one that costs as much as a wasted try, in chance or in tries. */
export function skillOf({ best, played = best, wasted = 0 }: Advice): number {
  if (!isBetter(best, played)) return 100;
  const lost = best.chance - played.chance;
  const lostShare = lost > 0 ? lost / Math.max(best.chance - wasted, LEAST_STAKE * best.chance) : 0;
  const waste = Math.min(1, Math.max(lostShare, played.tries - best.tries));
  return Math.min(Math.round(100 * (1 - waste)), lost > 0 ? 99 : 100);
}
