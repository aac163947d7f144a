// The coach's question: what is the best guess now, and how does the played one compare?
import type { Keys, Scoring } from "./feedback";
import { Search, type Funnel } from "./search";
import { answersFirst, wordId } from "./word-order";

export type { Keys };

/** Costs are the mean number of guesses to finish, this one included. */
export type Advice = { pick: Keys; cost: number; playedCost?: number };

/** The fewer the answers, the harder the search, so that every position takes a moment only. */
function funnelFor(answerCount: number, guessCount: number): Funnel {
  const pairs = answerCount * guessCount;
  if (answerCount <= 15) return [30, 15, 8, 4];
  if (pairs <= 100_000) return [16, 6, 2];
  if (pairs <= 400_000) return [8, 2];
  return [pairs <= 1_500_000 ? 6 : pairs <= 3_000_000 ? 3 : 1];
}

/**
 * `answers` are the words still possible, at least one; `pick` is an array from `guesses`. `played` may be
 * any word of that length. If it is allowed and turns out better than the search's choice, it is the pick.
 */
export function advise(
  scoring: Scoring,
  answers: readonly Keys[],
  guesses: readonly Keys[],
  played?: Keys,
): Advice {
  const { words, answerCount } = answersFirst(answers, guesses);
  const allowed = words.length;
  let playedAt = played
    ? words.findIndex((keys) => keys[0] === played[0] && wordId(keys) === wordId(played))
    : -1;
  if (played && playedAt < 0) playedAt = words.push(played) - 1;

  const search = new Search(scoring, answerCount, words, allowed);
  const set = Array.from({ length: answerCount }, (_, answer) => answer);
  const funnel = funnelFor(answerCount, allowed);
  let { guess, total } = answerCount <= 2 ? search.solve(set, 0) : search.choose(set, funnel);
  if (!played) return { pick: words[guess]!, cost: total / answerCount };

  const playedTotal = playedAt === guess ? total : search.playOut(set, playedAt, funnel.length - 1);
  const winsTie = playedTotal === total && playedAt < answerCount && guess >= answerCount;
  if (playedAt < allowed && (playedTotal < total || winsTie)) [guess, total] = [playedAt, playedTotal];
  return { pick: words[guess]!, cost: total / answerCount, playedCost: playedTotal / answerCount };
}
