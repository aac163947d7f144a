// How a language writes dates, as data: read from Intl once, and filled in without it.
import { dateFormat, inDigits } from "./formats";

export const DATE_STYLES = {
  weekday: { weekday: "narrow" },
  month: { month: "long", year: "numeric" },
  day: { day: "numeric", month: "long" },
  short: { day: "numeric", month: "short", year: "numeric" },
  long: { day: "numeric", month: "long", year: "numeric" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

const FIELDS = {
  weekday: (date: Date) => date.getDay(),
  day: (date: Date) => date.getDate(),
  month: (date: Date) => date.getMonth(),
  year: (date: Date) => date.getFullYear(),
};

type Field = keyof typeof FIELDS;

/** A field of a range's first or last day, written by one of its `names`, or else in at least `width` digits. */
type Slot = { field: Field; side: 0 | 1; names?: string[]; width?: number };
type Pattern = (string | Slot)[];
type Days = readonly [first: Date, last: Date];
type Part = { type: string; value: string };

/** A range is in the short style, and names only once what its two ends share. */
export type DatePatterns = Record<DateStyle | "inMonth" | "inYear" | "overYears", Pattern>;

const isField = (type: string): type is Field => type in FIELDS;

function readPattern(samples: Days[], partsOf: (days: Days) => Part[]): Pattern {
  const written = samples.map((days) => ({ days, parts: partsOf(days) }));
  return (written[0]?.parts ?? []).map(({ type: field, value }, index, all) => {
    // The parts keep a narrow space where whole dates have a plain one.
    if (!isField(field)) return value.replaceAll("\u202f", " ");
    const side = all.slice(index + 1).some(({ type }) => type === field) ? 0 : 1;
    if (field === "day" || field === "year") return { field, side, width: [...value].length };
    const names: string[] = [];
    for (const { days, parts } of written) names[FIELDS[field](days[side])] = parts[index]?.value ?? "";
    return { field, side, names: Array.from(names, (name = "") => name) };
  });
}

export function readDatePatterns(locale: string): DatePatterns {
  // One-digit days reveal any zero padding, and over twelve months they fall on every weekday.
  const [early, late] = [
    (month: number) => new Date(2026, month, 1),
    (month: number) => new Date(2026, month, 9),
  ];
  const months = Array.from({ length: 12 }, (_, month) => month);
  const inMonth = months.map((month): Days => [early(month), late(month)]);
  function single(style: DateStyle): Pattern {
    const format = dateFormat(locale, DATE_STYLES[style]);
    return readPattern(inMonth, ([, day]) => format.formatToParts(day));
  }
  const short = dateFormat(locale, DATE_STYLES.short);
  const range = (samples: Days[]): Pattern =>
    readPattern(samples, (days) => short.formatRangeToParts(...days));
  const inYear = range(months.slice(1).map((month) => [early(month - 1), late(month)]));
  const overYears = range(months.map((month) => [early(month), late(month + 12)]));
  return {
    weekday: single("weekday"),
    month: single("month"),
    day: single("day"),
    short: single("short"),
    long: single("long"),
    inMonth: range(inMonth),
    // Intl's Swahili leaves the first month out.
    inYear: inYear.filter((part) => typeof part !== "string" && part.names).length < 2 ? overYears : inYear,
    overYears,
  };
}

export function rangePattern(patterns: DatePatterns, [first, last]: Days): Pattern {
  if (first.getFullYear() !== last.getFullYear()) return patterns.overYears;
  if (first.getMonth() !== last.getMonth()) return patterns.inYear;
  return first.getDate() === last.getDate() ? patterns.short : patterns.inMonth;
}

export function fillPattern(pattern: Pattern, days: Days, digits: string): string {
  return pattern
    .map((part) => {
      if (typeof part === "string") return part;
      const value = FIELDS[part.field](days[part.side]);
      return part.names?.[value] ?? inDigits(String(value).padStart(part.width ?? 0, "0"), digits);
    })
    .join("");
}
