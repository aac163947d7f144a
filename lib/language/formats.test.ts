import { translator } from "@/catalog/strings";
import { dateFormat, digitsOf, inDigits } from "./formats";

test("numbers are written in the language's own digits", () => {
  expect(["en", "bn", "fa"].map((locale) => inDigits(1905, digitsOf(locale)))).toEqual([
    "1905",
    "১৯০৫",
    "۱۹۰۵",
  ]);
  expect(translator("bn")("game.number", { number: 1234 })).toContain("১২৩৪");
  expect(translator("bn")("count.triesLeft", { count: 3 })).toContain("৩");
});

test("a month is named in the language, or numbered if the platform does not know it", () => {
  const christmas = (locale) =>
    dateFormat(locale, { day: "numeric", month: "long" }).format(new Date(2026, 11, 25));
  expect(["de", "qqq"].map(christmas)).toEqual(["25. Dezember", "25/12"]);
  expect(["vi", "en"].map(christmas)).toEqual(["25 tháng 12", "December 25"]);
  expect(christmas("oc")).toMatch(/^25/);
  // Not by the Persian calendar.
  expect(christmas("fa")).toBe("۲۵ دسامبر");
});

test("a language whose months are numbered keeps its weekdays", () => {
  expect(dateFormat("oc", { weekday: "long" }).format(new Date(2027, 0, 2))).toBe("dissabte");
});
