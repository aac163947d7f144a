// When a time of day comes in a time zone. Days are puzzle numbers, and moments are milliseconds.
import { DAY_MS, DAY_ZERO } from "../puzzle/calendar";

const MINUTE_MS = 60_000;

/** How often a server looks for reminders that are due. */
export const REMIND_MS = 10_000;

export type LocalTime = { time: string; zone: string };

const formats = new Map<string, Intl.DateTimeFormat>();

/** Throws for an unknown zone. Zones ignore case, so the cache does too, which bounds it. */
function formatOf(zone: string): Intl.DateTimeFormat {
  const format =
    formats.get(zone.toLowerCase()) ??
    new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  formats.set(zone.toLowerCase(), format);
  return format;
}

export function isTimeZone(zone: string): boolean {
  try {
    return Boolean(formatOf(zone));
  } catch {
    return false;
  }
}

function millisecondsOf(time: string): number {
  return (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * MINUTE_MS;
}

function offsetAt(moment: number, zone: string): number {
  const [, sign, time = "00:00"] = /GMT([+-])(\d\d:\d\d)/.exec(formatOf(zone).format(moment)) ?? [];
  return millisecondsOf(time) * (sign === "-" ? -1 : 1);
}

export function dayAt(moment: number, zone: string): number {
  return Math.floor((moment + offsetAt(moment, zone) - DAY_ZERO) / DAY_MS);
}

/** A time that comes twice is the first. One that a clock change skips moves by that change, within its day. */
export function momentOf(day: number, { time, zone }: LocalTime): number {
  const wall = DAY_ZERO + day * DAY_MS + millisecondsOf(time);
  const before = wall - offsetAt(wall - DAY_MS, zone);
  const after = wall - offsetAt(wall + DAY_MS, zone);
  const exact = [before, after].find((moment) => moment + offsetAt(moment, zone) === wall);
  return exact ?? (dayAt(before, zone) === day ? before : after);
}

/** The first reminder after `lastDay` whose minute is not over. */
export function nextReminder(local: LocalTime, now: number, lastDay = 0): { day: number; at: number } {
  const first = Math.max(dayAt(now, local.zone), lastDay + 1);
  const day = momentOf(first, local) + MINUTE_MS > now ? first : first + 1;
  return { day, at: momentOf(day, local) };
}
