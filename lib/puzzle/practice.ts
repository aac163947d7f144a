// Practice words come off a shuffled deck. Only its seed and the last word drawn are kept, so a deck
// takes no room and survives edits to the list.
import { definitionOf } from "../games/definitions";
import { GAME_IDS, type GameId } from "../games/game";
import { isIsogram, type Letters } from "../letters/letters";
import { shuffled } from "./hash";
import { boardsOf, type PracticeKind } from "./request";
import { isActive, schedules, type Goal, type GoalLists } from "./schedule";

export type Deck = { seed: number; last?: string };

type Kind = PracticeKind & { game: GameId };

function goalsOfKind(goals: GoalLists, kind: Kind, letters: Letters): readonly Goal[] {
  if (kind.length === undefined) return goals[definitionOf(kind).pool];
  const hasLength = ({ spelling }: Goal): boolean => letters.read(spelling).keys.length === kind.length;
  // Splitting every goal into tiles is slow in some scripts, and the daily ones all have one length.
  return goals.daily.slice(0, 1).some(hasLength) ? goals.daily : goals.all.filter(hasLength);
}

/** The goals of this kind, less the daily words of today and, as a game may run past midnight, tomorrow. */
export function practicePool(
  locale: string,
  goals: GoalLists,
  kind: Kind,
  today: number,
  letters: Letters,
): string[] {
  const day = Math.max(1, today);
  const plans = [...schedules(locale, GAME_IDS, goals, day + 1).values()];
  const wordsOn = (number: number): string[] => plans.flatMap((plan) => plan[number - 1] ?? []);
  const pool = goalsOfKind(goals, kind, letters)
    // An edit's date only protects the daily schedule, so practice applies it at once.
    .filter((goal) => isActive(goal, Number.MAX_SAFE_INTEGER))
    .map((goal) => goal.spelling)
    .filter((spelling) => !kind.isograms || isIsogram(letters.read(spelling)));
  // A class's list may be so short that nothing else is left.
  const without = (spoilers: string[]): string[] => pool.filter((word) => !spoilers.includes(word));
  const choices = [without([...wordsOn(day), ...wordsOn(day + 1)]), without(wordsOn(day))];
  return choices.find((rest) => rest.length >= boardsOf(kind)) ?? pool;
}

/** The deck after its next word, which is its `last`. A used-up deck is shuffled again. */
export function draw({ seed, last }: Deck, pool: readonly string[]): Deck {
  const order = shuffled([...new Set(last === undefined ? pool : [...pool, last])], String(seed));
  const next = order[last === undefined ? 0 : order.indexOf(last) + 1];
  if (next !== undefined) return { seed, last: next };
  // The new round must not open with the word that closed the old one.
  for (let fresh = seed + 1; ; fresh++) {
    const [first] = shuffled(pool, String(fresh));
    if (first !== last || pool.length < 2) return { seed: fresh, last: first };
  }
}

/** Draws `count` different words, or all that the pool has. */
export function drawHand(
  start: Deck,
  pool: readonly string[],
  count: number,
): { deck: Deck; hand: string[] } {
  const hand = new Set<string>();
  let deck = start;
  while (hand.size < Math.min(count, new Set(pool).size)) {
    deck = draw(deck, pool);
    if (deck.last !== undefined) hand.add(deck.last);
  }
  return { deck, hand: [...hand] };
}
