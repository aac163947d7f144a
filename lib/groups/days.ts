import { DAY_MS, DAY_ZERO } from "../puzzle/calendar";

/** UTC+14, where each day begins first. */
const FURTHEST_AHEAD_MS = 14 * 3_600_000;

/** The last puzzle that has begun anywhere on earth. */
export function latestDay(now: number): number {
  return Math.floor((now + FURTHEST_AHEAD_MS - DAY_ZERO) / DAY_MS);
}
