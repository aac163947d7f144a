// Advice for the games of words: the best guess now, and how the played one compares.
import type { Advice } from "./advice";
import { estimateOnBoards, type WordQuestion } from "./advise-boards";
import { buildFeedback } from "./engine/feedback";
import { Search, type Funnel } from "./engine/search";
import { Planner, type WorkBudget } from "./planner";
import { countAnswers, WordModel, type HardRules, type Position } from "./word-model";

/** Several boards are searched if their answers together, times the guesses, are at most this many. */
const MOST_PAIRS = 500_000;
const MOST_ANSWERS = 5000;
/** Up to this many words the solver's search is at its widest, and the planner's may well finish. */
const FEW_WORDS = 15;
const EFFORT: WorkBudget = { forChance: 8e6, forTries: 1.5e6, alwaysComparesUpTo: 24 };

/** The fewer the answers, the harder the search, so that every position takes a moment only. */
function funnelFor(answerCount: number, guessCount: number): Funnel {
  const pairs = answerCount * guessCount;
  if (answerCount <= FEW_WORDS) return [30, 15, 8, 4];
  if (pairs <= 100_000) return [16, 6, 2];
  if (pairs <= 400_000) return [8, 2];
  return [pairs <= 1_500_000 ? 6 : pairs <= 3_000_000 ? 3 : 1];
}

/**
 * The solver is much faster, but ignores the limit on tries. The planner corrects its strategy where that would
 * lose.
 */
function adviseWithSolver(question: WordQuestion, position: Position): Advice {
  const { scoring, words, answerCount, allowedCount, played } = question;
  const [all = []] = position.boards;
  const search = new Search(scoring, answerCount, words, allowedCount);
  const funnel = funnelFor(answerCount, allowedCount);
  const opening = answerCount <= 2 ? search.solve(all, 0) : search.choose(all, funnel);
  if (played !== undefined && played !== opening.guess) search.playOut(all, played, funnel.length - 1);
  const suggest = (left: readonly number[]): number =>
    (left.length === answerCount ? opening : search.solve(left, 0)).guess;
  const effort = answerCount > FEW_WORDS ? { ...EFFORT, forTries: 0 } : EFFORT;
  return new Planner(new WordModel(search.feedback, {}, suggest), effort).advise(position, played);
}

export function adviseWord(question: WordQuestion & HardRules): Advice {
  const { scoring, words, answerCount, allowedCount, boards, tries, played, mayFollow } = question;
  const answers = countAnswers(boards);
  // With no try to spare, only possible answers need to be considered.
  const guessCount = tries === boards.length ? answerCount : allowedCount;
  const isSmall = answers > 0 && answers <= Math.min(MOST_ANSWERS, MOST_PAIRS / guessCount);
  if (boards.length > 1 && (!isSmall || tries < boards.length)) return estimateOnBoards(question);
  const guesses = Array.from({ length: allowedCount }, (_, guess) => guess);
  const position = { boards, tries, guesses: () => guesses };
  if (boards.length === 1 && !mayFollow && tries > 2) return adviseWithSolver(question, position);
  const feedback = buildFeedback(scoring, mayFollow ? words : words.slice(0, answerCount), words);
  return new Planner(new WordModel(feedback, question), EFFORT).advise(position, played);
}
