// A whole strategy: the guesses that lead to each goal.
import { bytesPerCode, MAX_LENGTH, type Keys, type Scoring } from "./feedback";
import { Search, type Funnel } from "./search";
import { shortlist } from "./shortlist";
import { answersFirst, neutralOrder } from "./word-order";

export type Effort = "quick" | "best";

/** A line for each distinct goal, in order, made of arrays from the lists. Its last guess is the goal. */
export type Strategy = { lines: Keys[][] };
export type StrategyProblem =
  { reason: "no-goals" | "mixed-lengths" } | { reason: "too-long" | "too-many-goals"; limit: number };

/** How to search for the opening, and how many codes may be read before the search finishes greedily. */
const PLANS: Record<Scoring, Record<Effort, { funnel: Funnel; budget: number }>> = {
  tiles: { quick: { funnel: [3], budget: 1e8 }, best: { funnel: [10, 4, 2, 1], budget: 1.5e9 } },
  counts: { quick: { funnel: [3], budget: 2e8 }, best: { funnel: [16, 5, 3, 3], budget: 8e9 } },
};

/** Short lists are cheap, so `best` gives them the widest search. */
const SHORT_LIST = { pairs: 250_000, funnel: [150, 40, 12, 5, 2] };

const TABLE_BYTES = 200e6;

export function findStrategy(
  scoring: Scoring,
  goals: readonly Keys[],
  guesses: readonly Keys[],
  effort: Effort,
): Strategy | StrategyProblem {
  const length = goals[0]?.length;
  if (length === undefined) return { reason: "no-goals" };
  const { words: allWords, answerCount } = answersFirst(goals, guesses);
  if (allWords.some((keys) => keys.length !== length)) return { reason: "mixed-lengths" };
  if (length > MAX_LENGTH) return { reason: "too-long", limit: MAX_LENGTH };
  const cells = TABLE_BYTES / bytesPerCode(scoring, length);
  const limit = Math.floor(Math.sqrt(cells));
  if (answerCount > limit) return { reason: "too-many-goals", limit };

  const ordered = effort === "best" ? neutralOrder(allWords, answerCount) : allWords;
  const words = shortlist(ordered, answerCount, Math.floor(cells / answerCount));
  const search = new Search(scoring, answerCount, words);
  const { funnel, budget } = PLANS[scoring][effort];
  search.budget = budget;
  const isShort = effort === "best" && answerCount * words.length <= SHORT_LIST.pairs;

  const lines = new Map<Keys, Keys[]>();
  function follow(set: readonly number[], guess: number, before: readonly Keys[]): void {
    const line = [...before, words[guess]!];
    if (set.includes(guess)) lines.set(words[guess]!, line);
    // The search keeps its best guess for every set, so even level 0 gives that one.
    for (const group of search.split(set, guess)) follow(group, search.solve(group, 0).guess, line);
  }
  const all = Array.from({ length: answerCount }, (_, answer) => answer);
  const opening =
    answerCount <= 2 ? search.solve(all, 0) : search.choose(all, isShort ? SHORT_LIST.funnel : funnel);
  follow(all, opening.guess, []);
  return { lines: allWords.slice(0, answerCount).map((goal) => lines.get(goal)!) };
}
