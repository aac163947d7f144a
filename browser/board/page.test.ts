import { listLocales, readLanguage } from "@/catalog/folder";
import { readStrings, translator } from "@/catalog/strings";
import { digitsOf } from "@/lib/language/formats";
import { pageFrom } from "./page";

test.each(listLocales())("%s: the board says what i18next would", (locale) => {
  const { settings } = readLanguage(locale);
  const { t } = pageFrom({
    locale,
    settings,
    digits: digitsOf(locale),
    strings: readStrings(locale),
    dates: [],
  });
  const i18next = translator(locale);
  const cases = [0, 1, 2, 3, 5, 11, 21, 100, 2145].flatMap((count) => [
    ["count.wordsLeft", { count }],
    ["game.number", { number: count }],
    ["refusal.contradicts", { row: count }],
  ]);
  expect(cases.map(([key, values]) => t(key, values))).toEqual(
    cases.map(([key, values]) => i18next(key, values)),
  );
});
