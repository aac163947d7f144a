import fc from "fast-check";
import { makeCalendarFile } from "./calendar-file";

const EVENT = { title: "Wordherd", link: "https://words.example/en/today", firstDay: 359, time: "08:05" };
const NOW = new Date("2026-12-25T12:00:00.123Z");
const linesOf = (file: string) => file.replaceAll("\r\n ", "").split("\r\n");

test("the event is daily, on the local clock, with an alarm and the link", () => {
  expect(linesOf(makeCalendarFile(EVENT, NOW))).toEqual(
    expect.arrayContaining([
      "DTSTAMP:20261225T120000Z",
      "DTSTART:20261225T080500",
      "RRULE:FREQ=DAILY",
      "TRIGGER:PT0S",
      "URL:https://words.example/en/today",
    ]),
  );
});

test("any title stays one value, in lines of at most 75 bytes", () => {
  const pieces = fc.array(fc.constantFrom("a", "ש", "🐄", ",", ";", "\\", "\n", " ", "END:VEVENT"), {
    size: "large",
  });
  fc.assert(
    fc.property(pieces, (parts) => {
      const title = parts.join("");
      const file = makeCalendarFile({ ...EVENT, title }, NOW);
      for (const line of file.split("\r\n")) expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
      expect(linesOf(file)).toHaveLength(linesOf(makeCalendarFile(EVENT, NOW)).length);
      const summary = linesOf(Buffer.from(file).toString()).find((line) => line.startsWith("SUMMARY:"));
      expect(summary.slice(8).replace(/\\(.)/g, (_, sign) => (sign === "n" ? "\n" : sign))).toBe(title);
    }),
  );
});
