// The daily words: a pure function of language, game and puzzle number. It replays every day since
// puzzle 1, which costs a few milliseconds and lets dated list edits leave the past alone.
import type { GameId } from "../games/game";
import type { Letters } from "../letters/letters";
import { Lane } from "./lane";

/** `added` is the first puzzle that may use the word, and `retired` the first that may not. */
export type Goal = { spelling: string; added?: number; retired?: number };

/** The goals of the daily length, and of every length; only Wordguess reads the latter. */
export type GoalLists = { daily: readonly Goal[]; all: readonly Goal[] };

export function withDailyGoals(all: readonly Goal[], dailyLength: number, letters: Letters): GoalLists {
  return { all, daily: all.filter((goal) => letters.read(goal.spelling).tiles.length === dailyLength) };
}

export function isActive({ added = -Infinity, retired = Infinity }: Goal, number: number): boolean {
  return added <= number && number < retired;
}

function activeOn(goals: readonly Goal[], number: number): string[] {
  return goals.filter((goal) => isActive(goal, number)).map((goal) => goal.spelling);
}

/** Returns the function that settles a lane's word for one day. Days must come in order. */
function planner(lane: Lane, goals: readonly Goal[]): (number: number) => void {
  const editDays = new Set(goals.flatMap(({ added, retired }) => [added, retired]));
  return (number) => {
    const today = number - 1;
    if (lane.plan.length === today) lane.startRound(activeOn(goals, number - 1));
    if (editDays.has(number)) {
      const before = new Set(activeOn(goals, number - 1));
      const after = new Set(activeOn(goals, number));
      lane.add([...after].filter((word) => !before.has(word)));
      for (const word of [...before].filter((word) => !after.has(word)).sort()) lane.retire(word, today);
      if (lane.plan.length === today) lane.startRound([...after]);
    }
    lane.stepAside(today, today);
    const word = lane.plan[today];
    if (word === undefined) throw new RangeError(`No goal is in use on puzzle ${number}.`);
    // At the very end of a round nothing is left to trade with: repeat a word rather than share one.
    if (!lane.fits(word, today)) {
      lane.plan[today] =
        activeOn(goals, number)
          .sort()
          .find((other) => lane.fits(other, today)) ?? word;
    }
  };
}

/** The words of puzzles 1 to `days`. */
export function schedule(locale: string, game: GameId, goals: GoalLists, days: number): string[] {
  const lanes = {
    mastermind: new Lane(`${locale} mastermind`),
    colors: new Lane(`${locale} colors`),
    wordguess: new Lane(`${locale} wordguess`),
  };
  // The word games never look at Wordguess, so goals of other lengths cannot move their days.
  lanes.mastermind.rivals = [lanes.colors];
  lanes.colors.rivals = [lanes.mastermind];
  lanes.wordguess.rivals = [lanes.mastermind, lanes.colors];

  const planners = [planner(lanes.mastermind, goals.daily), planner(lanes.colors, goals.daily)];
  if (game === "wordguess") planners.push(planner(lanes.wordguess, goals.all));
  for (let number = 1; number <= days; number++) for (const settle of planners) settle(number);
  return lanes[game].plan.slice(0, days);
}

export function dailyWord(locale: string, game: GameId, goals: GoalLists, number: number): string {
  const word = schedule(locale, game, goals, number).at(-1);
  if (word === undefined) throw new RangeError(`There is no puzzle ${number}.`);
  return word;
}
