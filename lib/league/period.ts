// Weeks and months as spans of puzzle numbers. A week starts on Monday in every language, so that friends who
// read the same chat get the same table.
import { puzzleNumber, startOfDay } from "../puzzle/calendar";

export const PERIODS = ["week", "month", "all"] as const;

export type Period = (typeof PERIODS)[number];
export type Span = { first: number; last: number };

/** The period that holds a day. */
export function spanOf(period: Period, day: number): Span {
  if (period === "all") return { first: 1, last: Infinity };
  const date = startOfDay(day);
  if (period === "week") {
    const first = day - ((date.getDay() + 6) % 7);
    return { first, last: first + 6 };
  }
  const nextMonth = new Date(date.getFullYear(), date.getMonth() + 1, 1);
  return { first: day - date.getDate() + 1, last: puzzleNumber(nextMonth) - 1 };
}
