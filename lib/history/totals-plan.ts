// What imported totals add to those that are here: another game's are added, a later state of the same game's
// replaces the earlier, and an older copy adds nothing. Totals do not name their game, so the player is asked when in doubt.
import {
  totalsId,
  canGrowInto,
  compareStates,
  gamesPlayed,
  sourcesOf,
  type ImportedTotals,
  type Source,
} from "./imported-totals";

export const ANOTHER_GAME = "another";

/** Two games' totals that are this close in size seldom fit inside each other by chance. */
const CLOSE_IN_SIZE = 0.75;

/** Which of the candidates the arriving source is. The answer is a candidate's id, or `ANOTHER_GAME`. */
export type Question = { about: Source; candidates: Source[]; answer: string };
export type Plan = { additions: ImportedTotals[]; questions: Question[] };
/** The player's answers, by the id of the arriving source. */
export type Answers = Readonly<Record<string, string>>;

function mayBeSame(a: ImportedTotals, b: ImportedTotals): boolean {
  return a.locale === b.locale && (canGrowInto(a, b) || canGrowInto(b, a));
}

function isLikelySame(known: ImportedTotals, arriving: ImportedTotals): boolean {
  const [before, after] = [gamesPlayed(known), gamesPlayed(arriving)];
  const grewDaily = after >= before && after - before <= arriving.day - known.day + 1;
  return grewDaily || Math.min(before, after) / Math.max(before, after) >= CLOSE_IN_SIZE;
}

function isRecognized(known: Source, arriving: Source): boolean {
  const ids = new Set(known.states.map(totalsId));
  return known.id === arriving.id || arriving.states.some((state) => ids.has(totalsId(state)));
}

function laterStates(arriving: Source, known: Source): ImportedTotals[] {
  return arriving.states
    .filter((state) => compareStates(state, known.latest) > 0)
    .map((state) => ({ ...state, source: known.id }));
}

function planSource(arriving: Source, known: readonly Source[], answers: Answers): Plan {
  const recognized = known.find((source) => isRecognized(source, arriving));
  if (recognized) return { additions: laterStates(arriving, recognized), questions: [] };
  const distance = ({ latest }: Source): number =>
    Math.abs(gamesPlayed(latest) - gamesPlayed(arriving.latest));
  const candidates = known
    .filter(({ latest }) => mayBeSame(latest, arriving.latest))
    .sort((a, b) => distance(a) - distance(b));
  if (candidates.length === 0) return { additions: arriving.states, questions: [] };
  const answer = answers[arriving.id];
  const same = candidates.find(({ id, latest }) =>
    answer === undefined ? isLikelySame(latest, arriving.latest) : id === answer,
  );
  return {
    additions: same
      ? laterStates(arriving, same)
      : arriving.states.map((state) => ({ ...state, source: arriving.id })),
    questions: [{ about: arriving, candidates, answer: same?.id ?? ANOTHER_GAME }],
  };
}

/** For the totals in an export, which already name their sources. */
export function planBackup(
  mine: readonly ImportedTotals[],
  theirs: readonly ImportedTotals[],
  answers: Answers,
): Plan {
  const [known, arriving] = [sourcesOf(mine), sourcesOf(theirs)];
  const plans = arriving.map((source) => {
    const isOpen = (one: Source): boolean =>
      isRecognized(one, source) || !arriving.some((other) => isRecognized(one, other));
    return planSource(source, known.filter(isOpen), answers);
  });
  return {
    additions: plans.flatMap(({ additions }) => additions),
    questions: plans.flatMap(({ questions }) => questions),
  };
}

/** For other games' totals, which may also be copies of each other. */
export function planTotals(
  mine: readonly ImportedTotals[],
  arriving: readonly ImportedTotals[],
  answers: Answers,
): Plan {
  const plan: Plan = { additions: [], questions: [] };
  for (const totals of arriving) {
    const id = totalsId(totals);
    const latest = { ...totals, source: id };
    const known = sourcesOf([...mine, ...plan.additions]);
    const { additions, questions } = planSource({ id, latest, states: [latest] }, known, answers);
    plan.additions.push(...additions);
    plan.questions.push(...questions);
  }
  return plan;
}
