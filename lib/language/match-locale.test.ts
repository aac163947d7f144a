import { matchLocale } from "./match-locale";

test.each([
  [["pt-BR"], "pt"],
  [["EN"], "en"],
  [["iw_IL"], "he"],
  [["xx", "no", "en"], "nb"],
  [["xx", ""], undefined],
])("%j finds %s", (wanted, locale) => {
  expect(matchLocale(wanted, [["en"], ["pt"], ["he", "iw"], ["nb", "no"]])).toBe(locale);
});
