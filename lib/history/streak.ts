// The overall streak: days in a row with a finished daily game, kept through missed days by rest days.
// Days are puzzle numbers, so time zones and clock changes play no part.

export const DAYS_PER_REST_DAY = 7;
const MOST_REST_DAYS = 2;

export type Streak = {
  /** The counted days. A rest day adds none. */
  length: number;
  best: number;
  /** The rest days that are saved. */
  restDays: number;
  /** The missed days on which one was spent. */
  rested: number[];
  /** The last day on which the length stays the same if nothing more is played. */
  holdsUntil: number;
};

/** With `today` at infinity, only `best` and `rested` have a meaning. */
export function streakOf(counted: ReadonlySet<number>, today: number): Streak {
  // Tomorrow's game counts for a player who has flown west; a later one comes from a wrong clock.
  const days = [...counted].filter((day) => day <= today + 1).sort((a, b) => a - b);
  const rested: number[] = [];
  let [length, best, restDays, last] = [0, 0, 0, 0];

  function missDaysBefore(end: number): void {
    // Today can still be played, so it is never missed.
    for (let day = last + 1; day < Math.min(end, today) && length > 0; day++) {
      if (restDays === 0) length = 0;
      else {
        restDays--;
        rested.push(day);
      }
    }
  }

  for (const day of days) {
    missDaysBefore(day);
    length++;
    if (length % DAYS_PER_REST_DAY === 0) restDays = Math.min(MOST_REST_DAYS, restDays + 1);
    best = Math.max(best, length);
    last = day;
  }
  missDaysBefore(today);
  const hasSkippedToday = last > today && !counted.has(today);
  const holdsUntil = hasSkippedToday ? today : Math.max(today, last + 1) + restDays;
  return { length, best, restDays, rested, holdsUntil };
}
