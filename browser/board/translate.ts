// The little of i18next that the board needs.
import type { BoardTranslate } from "@/lib/games/board-strings";
import { inDigits, pluralRules } from "@/lib/language/formats";

export type Wording = {
  locale: string;
  digits: string;
  strings: Record<string, string>;
  /** How a day of each month is written, without the year and then with it. */
  dates: string[];
};

/** `date.N` is the Nth of `dates`. */
export type PageTranslate = BoardTranslate &
  ((key: `date.${number}`, values: { day: number; year: number }) => string);

export function translatorOf({
  locale,
  digits,
  strings,
  dates,
}: Wording): (key: string, values?: Record<string, unknown>) => string {
  const texts: Record<string, string> = {
    ...strings,
    ...Object.fromEntries(dates.map((date, index) => [`date.${index}`, date])),
  };
  let plurals: ReturnType<typeof pluralRules> | undefined;
  return (key, values = {}) => {
    const { count } = values;
    const form = typeof count === "number" ? `_${(plurals ??= pluralRules(locale)).select(count)}` : "";
    const text = texts[key + form] ?? texts[`${key}_other`] ?? texts[key] ?? key;
    return text.replace(/\{\{\s*(\w+)[^}]*\}\}/g, (_, name: string) => {
      const value = values[name];
      return typeof value === "number" ? inDigits(value, digits) : String(value);
    });
  };
}
