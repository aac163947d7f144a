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

test("a missing figure is a dash, and zero is not", () => {
  expect([undefined, 0].map((figure) => formatFigure(figure, "en"))).toEqual(["–", "0"]);
});

test("the week starts on the language's day", () => {
  const locales = ["en", "de", "fa"];
  locales.forEach(give);
  expect(locales.map(firstWeekday)).toEqual([0, 1, 6]);
});
