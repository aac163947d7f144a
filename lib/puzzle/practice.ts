// Practice words come off a shuffled deck. Only its seed and the last word drawn are kept, so a deck
// takes no room and survives edits to the list.
import { GAME_IDS, type GameId } from "../games/game";
import { isIsogram } from "../games/word-rules";
import type { Letters } from "../letters/letters";
import { shuffled } from "./hash";
import { isActive, schedule, type GoalLists } from "./schedule";

export type Deck = { seed: number; last?: string };
export type PracticeKind = { game: GameId; length?: number; isograms?: boolean };

/** The goals of this kind, less the daily words of today and, as a game may outlast midnight, tomorrow. */
export function practicePool(
  locale: string,
  goals: GoalLists,
  kind: PracticeKind,
  today: number,
  letters: Letters,
): string[] {
  const day = Math.max(1, today);
  const dailyWords = GAME_IDS.map((game) => schedule(locale, game, goals, day + 1).slice(-2));
  const ofLength = kind.length === undefined && kind.game !== "wordguess" ? goals.daily : goals.all;
  const words = ofLength
    .filter((goal) => isActive(goal, day))
    .map((goal) => letters.read(goal.spelling))
    .filter((word) => word.keys.length === (kind.length ?? word.keys.length));
  const pool = words.filter((word) => !kind.isograms || isIsogram(word)).map((word) => word.spelling);
  // A class's list may be so short that nothing else is left.
  const without = (spoilers: unknown[]): string[] => pool.filter((word) => !spoilers.includes(word));
  return (
    [without(dailyWords.flat()), without(dailyWords.map(([word]) => word))].find((rest) => rest.length > 0) ??
    pool
  );
}

/** The deck after its next word, which is its `last`. A used-up deck is shuffled anew. */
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
