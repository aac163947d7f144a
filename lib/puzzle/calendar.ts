// Puzzle numbers and dates. A number follows the local calendar date, never elapsed hours,
// so time zones and clock changes cannot shift it.
import { SITE } from "../site/identity";

export const DAY_MS = 86_400_000;
export const DAY_ZERO = Date.parse(SITE.firstDay) - DAY_MS;

/** The puzzle of the local date at this moment. Below 1 before the first puzzle. */
export function puzzleNumber(moment: Date): number {
  return (Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) - DAY_ZERO) / DAY_MS;
}

/** The local moment at which a puzzle's day begins. */
export function startOfDay(number: number): Date {
  const date = new Date(DAY_ZERO + number * DAY_MS);
  return new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate());
}

export function millisecondsToNextPuzzle(moment: Date): number {
  return startOfDay(puzzleNumber(moment) + 1).getTime() - moment.getTime();
}

/** A puzzle's date as YYYY-MM-DD. */
export function makeDate(number: number): string {
  return new Date(DAY_ZERO + number * DAY_MS).toISOString().slice(0, 10);
}

/** The puzzle number of a real YYYY-MM-DD date. */
export function parseDate(text: string): number | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const number = (Date.parse(text) - DAY_ZERO) / DAY_MS;
  return Number.isInteger(number) && makeDate(number) === text ? number : undefined;
}
