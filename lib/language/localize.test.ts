import fc from "fast-check";
import { SHIPPED } from "@/test/languages";
import { byIntl, byUs } from "@/test/localized";
import { readConventions } from "./conventions";
import { firstWeekday, formatDate, formatFigure, formatList, formatNumber, setConventions } from "./localize";

const give = (locale) => setConventions(locale, JSON.parse(JSON.stringify(readConventions(locale))));

test("without a build's conventions, Intl does the formatting", () => {
  expect(byUs("de-AT")).toEqual(byIntl("de-AT"));
});

test.each(SHIPPED)("%s: the conventions write what Intl would", (locale) => {
  give(locale);
  expect(byUs(locale)).toEqual(byIntl(locale));
});

test("a language that Intl does not know gets no other language's words", () => {
  give("qaa");
  expect(formatDate(new Date(2026, 11, 25), "qaa", "long")).toBe("25/12/2026");
  expect(formatList(["1", "2", "4"], "qaa", "disjunction")).toBe("1 / 2 / 4");
  expect(formatNumber(1234.5, "qaa")).toBe("1,234.5");
});

test("any number is rounded and padded as Intl does it", () => {
  give("en");
  const numbers = fc.oneof(
    fc.integer().map((number) => number / 1000 || 0),
    fc.integer({ min: 0, max: 9999 }).map((number) => number / 200),
    fc.tuple(fc.nat(), fc.integer({ min: 1 })).map(([part, whole]) => part / whole),
  );
  const options = fc.constantFrom(
    undefined,
    { style: "percent" },
    { minimumIntegerDigits: 2 },
    { maximumFractionDigits: 0 },
    { maximumFractionDigits: 1 },
    { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  );
  const agrees = (number, each) =>
    expect(formatNumber(number, "en", each)).toBe(number.toLocaleString("en", each));
  fc.assert(fc.property(numbers, options, agrees), { numRuns: 2000 });
  expect([4.35, 1.05].map((number) => formatNumber(number, "en", { maximumFractionDigits: 1 }))).toEqual([
    "4.4",
    "1.1",
  ]);
});

test("a missing figure is a dash, and zero is not", () => {
  expect([undefined, 0].map((figure) => formatFigure(figure, "en"))).toEqual(["–", "0"]);
});

test("the week starts on the language's day", () => {
  const locales = ["en", "de", "fa"];
  locales.forEach(give);
  expect(locales.map(firstWeekday)).toEqual([0, 1, 6]);
});
