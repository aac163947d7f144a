// A daily event with an alarm, in iCalendar (RFC 5545).
import { makeDate } from "../puzzle/calendar";

const LINE_BYTES = 75;

export type DailyEvent = { title: string; link: string; firstDay: number; time: string };

function escaped(text: string): string {
  return text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");
}

function folded(line: string): string {
  const encoder = new TextEncoder();
  let [text, bytes] = ["", 0];
  for (const character of line) {
    const { length } = encoder.encode(character);
    if (bytes + length > LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += length;
  }
  return text;
}

/** The start has no time zone, so it follows the local clock. The id is the site's, so a later file replaces this one. */
export function makeCalendarFile({ title, link, firstDay, time }: DailyEvent, now: Date): string {
  const compact = (stamp: string): string => stamp.replace(/[-:]|\.\d+/g, "");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Wordherd//Reminder//EN",
    "BEGIN:VEVENT",
    `UID:wordherd-reminder@${new URL(link).host}`,
    `DTSTAMP:${compact(now.toISOString())}`,
    `SEQUENCE:${Math.floor(now.getTime() / 10_000)}`,
    `DTSTART:${compact(`${makeDate(firstDay)}T${time}:00`)}`,
    "DURATION:PT5M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(link)}`,
    `URL:${link}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${escaped(title)}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}
