// When another word game was last played, from the fields in which such games keep that.
import * as v from "valibot";
import { DAY_MS, DAY_ZERO, puzzleNumber } from "../puzzle/calendar";
import { isObject } from "./order";

/** The day from which `lastWonDayOffset` counts. */
const OFFSET_ZERO = Date.UTC(2021, 5, 19);
/** Such as `lastGame`, `lastPlayedTs`, `last_completed` and `lastWonPrintDate`. */
const LAST_PLAY = /^last_?(won|win|completed|played|game)/i;

/** Midnight in UTC is how a date without a time is kept, and means that date in every time zone. */
function dayOf(moment: string | number): number {
  const date = new Date(moment);
  const days = (date.getTime() - DAY_ZERO) / DAY_MS;
  return Number.isInteger(days) ? days : puzzleNumber(date);
}

/** A date or a time in milliseconds, as a puzzle number. */
export const Day = v.pipe(
  v.union([v.string(), v.pipe(v.number(), v.minValue(1e12))]),
  v.transform(dayOf),
  v.integer(),
);

/** A game writes 0 or null where it has no date, and a small number may count from a day that we do not know. */
function momentOf(name: string, value: unknown): string | number | undefined {
  if (typeof value === "string" && !/^\d+$/.test(value)) return /\d{4}/.test(value) ? value : undefined;
  const number = typeof value === "string" || typeof value === "number" ? Number(value) : 0;
  if (/DayOffset$/.test(name)) return number > 0 ? OFFSET_ZERO + number * DAY_MS : undefined;
  return number < 1e9 ? undefined : number < 1e12 ? number * 1000 : number;
}

function daysIn(fields: [name: string, value: unknown][]): number[] {
  return fields.flatMap(([name, value]) => {
    const day = v.safeParse(Day, momentOf(name, value));
    return day.success ? day.output : [];
  });
}

/** The days of the last play that an object names. */
export function playedDays(json: unknown): number[] {
  return isObject(json) ? daysIn(Object.entries(json).filter(([name]) => LAST_PLAY.test(name))) : [];
}

/** The last win is no later than any of the totals' dates. Their `timestamp` is that of their last change. */
export function lastDayOf(totals: object): number | undefined {
  const days = [
    ...playedDays(totals),
    ...daysIn("timestamp" in totals ? [["timestamp", totals.timestamp]] : []),
  ];
  return days.length > 0 ? days.reduce((a, b) => Math.min(a, b)) : undefined;
}
