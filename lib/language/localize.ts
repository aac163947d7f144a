// Numbers, dates and lists in a language. A page writes them by the conventions that the build gave it, since Chrome's
// Intl lacks a third of our languages and gets some wrong that it claims. Outside a page, Intl writes them.
import type { Conventions, ListType } from "./conventions";
import { DATE_STYLES, fillPattern, rangePattern, type DateStyle } from "./date-patterns";
import { dateFormat, inDigits } from "./formats";

const given = new Map<string, Conventions>();

export function setConventions(locale: string, conventions: Conventions): void {
  given.set(locale, conventions);
}

type NumberOptions = Pick<
  Intl.NumberFormatOptions,
  "minimumIntegerDigits" | "minimumFractionDigits" | "maximumFractionDigits"
> & { style?: "percent" };

export function formatNumber(number: number, locale: string, options?: NumberOptions): string {
  const own = given.get(locale);
  if (!own) return number.toLocaleString(locale, options);
  const { sign, from, size } = own.groups;
  const [whole = "", fraction] = number.toLocaleString("en", options).replace(/[-,%]/g, "").split(".");
  const grouped =
    whole.length < from ? whole : whole.replace(new RegExp(`\\B(?=(\\d{${size}})*\\d{3}$)`, "g"), sign);
  const plain = inDigits(fraction ? grouped + own.decimal + fraction : grouped, own.digits);
  const signed = number < 0 ? own.negative.replace("#", plain) : plain;
  return options?.style ? own.percent.replace("#", signed) : signed;
}

/** Rounding must not show a slight share as 0%, or a large one as 100%. */
export function formatShare(share: number, locale: string): string {
  const shown = Number.isInteger(share) ? share : Math.min(0.99, Math.max(0.01, share));
  return formatNumber(shown, locale, { style: "percent" });
}

/** A dash stands for a missing figure. */
export function formatFigure(number: number | undefined, locale: string): string {
  return number === undefined ? "–" : formatNumber(number, locale);
}

export function formatDate(day: Date, locale: string, style: DateStyle): string {
  const own = given.get(locale);
  return own
    ? fillPattern(own.dates[style], [day, day], own.digits)
    : dateFormat(locale, DATE_STYLES[style]).format(day);
}

export function formatDateRange(first: Date, last: Date, locale: string): string {
  const own = given.get(locale);
  return own
    ? fillPattern(rangePattern(own.dates, [first, last]), [first, last], own.digits)
    : dateFormat(locale, DATE_STYLES.short).formatRange(first, last);
}

/** 0 for Sunday. */
export function firstWeekday(locale: string): number {
  return given.get(locale)?.firstWeekday ?? 1;
}

export function formatList(items: readonly string[], locale: string, type: ListType = "conjunction"): string {
  const format = new Intl.ListFormat(locale, { type });
  const own = given.get(locale)?.lists[type];
  // Prefers the browser's Intl if it has the same words, since it also knows when they change, as Spanish "y" does
  // before "Inés".
  const agrees = (joints: string[]): boolean =>
    format.format(joints.slice(1).fill("\0")) === joints.join("\0");
  if (!own || items.length < 2 || (agrees(own.pair) && agrees(own.longer))) return format.format(items);
  const [before, start, middle, end, after] = own.longer;
  const joints =
    items.length === 2 ? own.pair : [before, start, ...items.slice(3).map(() => middle), end, after];
  return joints.map((joint, index) => joint + (items[index] ?? "")).join("");
}
