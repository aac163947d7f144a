import { DAY_ZERO } from "../puzzle/calendar";

const HOUR_MS = 3_600_000;
/** UTC+14, where each day begins first. */
const FURTHEST_AHEAD_MS = 14 * HOUR_MS;

/** The last puzzle that has begun anywhere on earth. */
export function latestDay(now: number): number {
  return Math.floor((now + FURTHEST_AHEAD_MS - DAY_ZERO) / (24 * HOUR_MS));
}
