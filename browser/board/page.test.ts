import { listLocales, readLanguage } from "@/catalog/folder";
import { readStrings, translator } from "@/catalog/strings";
import { digitsOf } from "@/lib/language/formats";
import { stemOf } from "@/lib/language/strings";
import { pageFrom } from "./page";

/** They reach every plural form of every language. */
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 20, 21, 22, 100, 101, 102, 111, 2145, 1_000_000, 1.5];
/** Text that a replacement could take for a pattern or a placeholder. */
const TEXTS = ["7", "<b>$& $1 $$</b>", "{{count}}"];

function boardT(locale, strings = readStrings(locale)) {
  const { settings } = readLanguage(locale);
  return pageFrom({ locale, settings, digits: digitsOf(locale), strings, dates: [] }).t;
}

test.each(listLocales())("%s: the board and i18next give the same text for every string", (locale) => {
  const strings = readStrings(locale);
  const [board, i18next] = [boardT(locale, strings), translator(locale, strings)];
  const differences = [];
  for (const [key, text] of Object.entries(strings)) {
    const names = Array.from(text.matchAll(/\{\{\s*(\w+)/g), ([, name]) => name);
    const isPlural = key !== stemOf(key);
    for (const value of isPlural ? COUNTS : names.length > 0 ? [0, 2145, ...TEXTS] : [0]) {
      const values = Object.fromEntries(names.map((name) => [name, value]));
      if (isPlural) values.count = value;
      const [ours, theirs] = [board(stemOf(key), values), i18next(stemOf(key), values)];
      if (ours !== theirs) differences.push({ key, value, ours, theirs });
    }
  }
  expect(differences.slice(0, 5)).toEqual([]);
});

test("both write a number in the language's digits", () => {
  for (const t of [boardT("bn"), translator("bn")]) expect(t("board.number", { number: 3 })).toBe("বোর্ড ৩");
});
