// The daily words: a pure function of language, game and puzzle number. It replays every day since
// puzzle 1, which costs a few milliseconds and lets dated list edits leave the past alone.
import { DEFINITIONS } from "../games/definitions";
import { GAME_IDS, type GameId } from "../games/game";
import type { Letters } from "../letters/letters";
import { hash, shuffled } from "./hash";
import { WordPlan } from "./word-plan";

const SMALLEST_SHARE = 8;

/** A puzzle that a word is booked for, overriding the planned word. */
export type Booking = { number: number; game: GameId };

/** `added` is the first puzzle whose round may use the word, and `retired` the first that may not. */
export type Goal = { spelling: string; added?: number; retired?: number; on?: Booking[] };

type Board = { game: GameId; board: number; plan: WordPlan };

/** The goals of the daily length, and of every length. */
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

/** Returns a function that fixes a board's word for one day. Call it for each day in order. */
function planner(plan: WordPlan, goals: readonly Goal[]): (number: number) => void {
  const editDays = new Set<number | undefined>();
  for (const { added, retired } of goals)
    if (added !== undefined || retired !== undefined) editDays.add(added).add(retired);
  return (number) => {
    const today = number - 1;
    if (plan.words.length === today) plan.startRound(activeOn(goals, number - 1));
    if (editDays.has(number)) {
      const before = new Set(activeOn(goals, number - 1));
      const after = new Set(activeOn(goals, number));
      plan.add([...after].filter((word) => !before.has(word)));
      for (const word of [...before].filter((word) => !after.has(word)).sort()) plan.retire(word, today);
      if (plan.words.length === today) plan.startRound([...after]);
    }
    plan.resolveClash(today, today);
    const word = plan.words[today];
    if (word === undefined) throw new RangeError(`No goal is in use on puzzle ${number}.`);
    // At the very end of a round there is no word left to swap with, so repeat a word rather than share one.
    if (!plan.fits(word, today)) {
      plan.words[today] =
        activeOn(goals, number)
          .sort()
          .find((other) => plan.fits(other, today)) ?? word;
    }
  };
}

/**
 * Splits the goals among a game's boards, so that a word does not soon return on another. A short list is not
 * split.
 */
function sharesOf(goals: readonly Goal[], boards: number): (readonly Goal[])[] {
  if (boards === 1) return [goals];
  const shares = Array.from({ length: boards }, (_, board) =>
    goals.filter((goal) => hash(goal.spelling) % boards === board),
  );
  return shares.every((share) => activeOn(share, 1).length >= SMALLEST_SHARE)
    ? shares
    : shares.map(() => goals);
}

/** The games, and every game whose words they must avoid. */
function withAvoided(games: readonly GameId[]): GameId[] {
  const needed = new Set(games);
  for (const game of needed) for (const avoided of DEFINITIONS[game].avoids) needed.add(avoided);
  return GAME_IDS.filter((game) => needed.has(game));
}

/** Whether the game's days depend on the goals of every length. */
export function needsAllGoals(game: GameId): boolean {
  return withAvoided([game]).some((other) => DEFINITIONS[other].pool === "all");
}

/**
 * Writes booked words over the finished plans, so that no other day moves. A board that would then share a word
 * takes a spare one. It checks only the plans that it avoids, so the result is the same whichever games are asked
 * for.
 */
function applyBookings(boards: readonly Board[], goals: GoalLists, days: number): void {
  const bookings = goals.all.flatMap(({ spelling, on = [] }) =>
    on.map((booking) => ({ spelling, ...booking })),
  );
  for (const number of new Set(bookings.map((booking) => booking.number))) {
    if (number < 1 || number > days) continue;
    const today = bookings.filter((booking) => booking.number === number);
    for (const { game, board, plan } of boards) {
      const isFree = (word: string): boolean =>
        plan.fits(word, number - 1) && today.every(({ spelling }) => spelling !== word);
      const booked = today.flatMap((booking) => (booking.game === game ? booking.spelling : [])).sort()[
        board
      ];
      const planned = plan.words[number - 1] ?? "";
      const spare = (): string | undefined =>
        shuffled(activeOn(goals[DEFINITIONS[game].pool], number), `${number}`).find(isFree);
      plan.words[number - 1] = booked ?? (isFree(planned) ? planned : (spare() ?? planned));
    }
  }
}

/** For each game, the words of puzzles 1 to `days`, one for each board. */
export function schedules(
  locale: string,
  games: readonly GameId[],
  goals: GoalLists,
  days: number,
): Map<GameId, string[][]> {
  const boards = withAvoided(games).flatMap((game) => {
    const { pool, boardCount } = DEFINITIONS[game];
    return sharesOf(goals[pool], boardCount.daily).map((share, board) => {
      const plan = new WordPlan(`${locale} ${game}${board > 0 ? ` ${board}` : ""}`);
      return { game, board, plan, settle: planner(plan, share) };
    });
  });
  for (const { game, board, plan } of boards) {
    plan.avoided = boards
      .filter((other) =>
        other.game === game ? other.board < board : DEFINITIONS[game].avoids.includes(other.game),
      )
      .map((other) => other.plan);
  }
  for (let number = 1; number <= days; number++) for (const { settle } of boards) settle(number);
  applyBookings(boards, goals, days);
  return new Map(
    games.map((game) => {
      const plans = boards.filter((board) => board.game === game).map(({ plan }) => plan.words);
      return [game, Array.from({ length: days }, (_, day) => plans.flatMap((plan) => plan[day] ?? []))];
    }),
  );
}

/** The words of puzzles 1 to `days`. A day's words are separated by spaces. */
export function schedule(locale: string, game: GameId, goals: GoalLists, days: number): string[] {
  return (schedules(locale, [game], goals, days).get(game) ?? []).map((words) => words.join(" "));
}

/** Whether the day's boards can have words of their own, which no avoided game has. */
export function hasEnoughGoals(game: GameId, goals: GoalLists, number: number): boolean {
  const { boardCount, avoids, pool } = DEFINITIONS[game];
  return boardCount.daily === 1 || activeOn(goals[pool], number).length >= boardCount.daily + avoids.length;
}

/** None if the language has too few goals for the game. */
export function dailyWords(locale: string, game: GameId, goals: GoalLists, number: number): string[] {
  if (number < 1) throw new RangeError(`There is no puzzle ${number}.`);
  if (!hasEnoughGoals(game, goals, number)) return [];
  return schedules(locale, [game], goals, number).get(game)?.at(-1) ?? [];
}
