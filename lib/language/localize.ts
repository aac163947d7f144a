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

/** The digits before and after the point, rounded as Intl does. A page's first `Intl.NumberFormat` costs a slow phone 140 ms. */
function roundedDigits(number: number, options: NumberOptions = {}): [whole: string, fraction: string] {
  const { style, minimumIntegerDigits = 1, minimumFractionDigits = 0 } = options;
  const places = options.maximumFractionDigits ?? Math.max(minimumFractionDigits, style ? 0 : 3);
  // The point is moved in the text, since 4.35 * 10 is a little less than 43.5.
  const [mantissa, exponent] = Math.abs(number).toExponential().split("e");
  const moved = Number(`${mantissa}e${Number(exponent) + places + (style ? 2 : 0)}`);
  const digits = String(Math.round(moved)).padStart(minimumIntegerDigits + places, "0");
  const point = digits.length - places;
  return [digits.slice(0, point), digits.slice(point).replace(/0+$/, "").padEnd(minimumFractionDigits, "0")];
}

export function formatNumber(number: number, locale: string, options?: NumberOptions): string {
  const own = given.get(locale);
  if (!own || !Number.isFinite(number)) return number.toLocaleString(locale, options);
  const { sign, from, size } = own.groups;
  const [whole, fraction] = roundedDigits(number, options);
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
