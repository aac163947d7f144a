// Every kind of text that a page formats, written by our code and by Intl, for tests to compare.
import { DATE_STYLES } from "@/lib/language/date-patterns";
import { dateFormat } from "@/lib/language/formats";
import { formatDate, formatDateRange, formatList, formatNumber } from "@/lib/language/localize";

const NUMBERS = [0, 7, 3.456, 0.05, 999.96, 1234, 12345.5, 1234567, 9876543210, -4.5];
const OPTIONS = [{}, { minimumFractionDigits: 1, maximumFractionDigits: 1 }, { minimumIntegerDigits: 2 }];
const SHARES = [0, 0.456, 1];
const DAYS = Array.from({ length: 30 }, (_, index) => new Date(2026, 0, 1 + 15 * index));
const RANGES = DAYS.flatMap((day) =>
  [0, 6, 100, 365].map((days) => [day, new Date(day.getFullYear(), day.getMonth(), day.getDate() + days)]),
);
const LISTS = [0, 1, 2, 3, 5].map((length) => ["Ana", "Inés", "$&", "8", "Bo"].slice(0, length));
const TYPES = ["conjunction", "disjunction"];

export function byUs(locale) {
  return {
    numbers: [
      ...OPTIONS.flatMap((options) => NUMBERS.map((number) => formatNumber(number, locale, options))),
      ...SHARES.map((share) => formatNumber(share, locale, { style: "percent" })),
    ],
    dates: Object.keys(DATE_STYLES).flatMap((style) => DAYS.map((day) => formatDate(day, locale, style))),
    ranges: RANGES.map(([first, last]) => formatDateRange(first, last, locale)),
    lists: TYPES.flatMap((type) => LISTS.map((items) => formatList(items, locale, type))),
  };
}

export function byIntl(locale): ReturnType<typeof byUs> {
  const dates = (options) => dateFormat(locale, options);
  const short = dates(DATE_STYLES.short);
  function range([first, last]) {
    const months = short.formatRangeToParts(first, last).filter(({ type }) => type === "month");
    const dropsMonth = first.getMonth() !== last.getMonth() && months.length < 2;
    return dropsMonth
      ? `${short.format(first)}\u2009–\u2009${short.format(last)}`
      : short.formatRange(first, last);
  }
  const list = (items, type) =>
    Intl.ListFormat.supportedLocalesOf(locale).length > 0
      ? new Intl.ListFormat(locale, { type }).format(items)
      : items.join(type === "conjunction" ? ", " : " / ");
  return {
    numbers: [
      ...OPTIONS.flatMap((options) => NUMBERS.map(new Intl.NumberFormat(locale, options).format)),
      ...SHARES.map((share) => share.toLocaleString(locale, { style: "percent" })),
    ],
    dates: Object.values(DATE_STYLES).flatMap((options) => DAYS.map(dates(options).format)),
    ranges: RANGES.map((days) => range(days).replaceAll("\u202f", " ")),
    lists: TYPES.flatMap((type) => LISTS.map((items) => list(items, type))),
  };
}
