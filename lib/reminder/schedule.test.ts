import fc from "fast-check";
import { makeDate, parseDate } from "../puzzle/calendar";
import { dayAt, isTimeZone, momentOf, nextReminder } from "./schedule";

test.each([
  ["Europe/Berlin", "2027-03-27", "09:00", "2027-03-27T08:00"],
  ["Europe/Berlin", "2027-03-28", "09:00", "2027-03-28T07:00"],
  ["Europe/Berlin", "2027-03-28", "02:30", "2027-03-28T01:30"],
  ["Europe/Berlin", "2027-10-31", "02:30", "2027-10-31T00:30"],
  ["Europe/Berlin", "2027-10-31", "09:00", "2027-10-31T08:00"],
  ["America/Santiago", "2026-09-06", "00:00", "2026-09-06T04:00"],
  ["America/Nuuk", "2026-03-28", "23:30", "2026-03-29T00:30"],
  ["Asia/Kathmandu", "2027-01-01", "00:00", "2026-12-31T18:15"],
  ["Pacific/Kiritimati", "2027-01-01", "09:00", "2026-12-31T19:00"],
])("in %s on %s, %s is at %s UTC", (zone, date, time, utc) => {
  expect(momentOf(parseDate(date), { time, zone })).toBe(Date.parse(`${utc}Z`));
});

test("in any zone, the next reminder is on its own local day, and at its time unless the clock skips that", () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
  const moments = fc.integer({ min: Date.parse("2026-02-01"), max: Date.parse("2030-01-01") });
  fc.assert(
    fc.property(zones, moments, fc.nat(1439), (zone, now, minute) => {
      const time = new Date(minute * 60_000).toISOString().slice(11, 16);
      const shown = (moment: number) =>
        new Date(moment).toLocaleString("sv", { timeZone: zone }).slice(0, 16);
      const { day, at } = nextReminder({ time, zone }, now);
      expect(at).toBeGreaterThan(now - 60_000);
      expect(momentOf(day - 1, { time, zone })).toBeLessThanOrEqual(now - 60_000);
      expect(dayAt(at, zone)).toBe(day);
      const wanted = `${makeDate(day)} ${time}`;
      if (shown(at) !== wanted) expect([shown(at - 3_600_000), shown(at + 3_600_000)]).not.toContain(wanted);
      expect(nextReminder({ time, zone }, at, day).day).toBe(day + 1);
    }),
  );
});

test("knows time zones", () => {
  expect(["UTC", "asia/tokyo", "Mars/Olympus", ""].map(isTimeZone)).toEqual([true, true, false, false]);
});
