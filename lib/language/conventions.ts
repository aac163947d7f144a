// How a language writes dates, numbers and lists. The build reads it from Node's Intl, which knows far more
// languages than a browser's, and hands it to each page.
import { readDatePatterns, type DatePatterns } from "./date-patterns";
import { digitsOf } from "./formats";

export type ListType = "conjunction" | "disjunction";

/** What stands before the first item, between items, and after the last. */
type ListPattern = { pair: string[]; longer: string[] };

export type Conventions = {
  digits: string;
  decimal: string;
  /** Numbers of `from` digits or more have `sign` before their last three, and before every `size` more. */
  groups: { sign: string; from: number; size: number };
  /** In these two, `#` stands for the number. */
  percent: string;
  negative: string;
  lists: Record<ListType, ListPattern>;
  dates: DatePatterns;
  /** 0 for Sunday. */
  firstWeekday: number;
};

type Numbers = Pick<Conventions, "decimal" | "groups" | "percent" | "negative">;

function readNumbers(locale: string): Numbers {
  const partsOf = (number: number, options?: Intl.NumberFormatOptions): Intl.NumberFormatPart[] =>
    new Intl.NumberFormat([locale, "en"], options).formatToParts(number);
  const valuesOf = (number: number, type: string): string[] =>
    partsOf(number).flatMap((part) => (part.type === type ? part.value : []));
  const patternOf = (parts: Intl.NumberFormatPart[]): string =>
    parts.map(({ type, value }) => (type === "integer" ? "#" : value)).join("");
  return {
    decimal: valuesOf(0.5, "decimal").join(""),
    groups: {
      sign: valuesOf(1e9, "group")[0] ?? "",
      from: valuesOf(1000, "group").length > 0 ? 4 : 5,
      size: [...(valuesOf(1e9, "integer")[1] ?? "000")].length,
    },
    percent: patternOf(partsOf(0.5, { style: "percent" })),
    negative: patternOf(partsOf(-5)),
  };
}

function readList(locale: string, type: ListType): ListPattern {
  const format = new Intl.ListFormat(locale, { type });
  const isKnown = Intl.ListFormat.supportedLocalesOf(locale).length > 0;
  function around(length: number): string[] {
    const items = Array.from({ length }, () => "\0");
    // Where Intl lacks the language, punctuation is better than another language's words.
    return (isKnown ? format.format(items) : items.join(type === "conjunction" ? ", " : " / ")).split("\0");
  }
  return { pair: around(2), longer: around(4) };
}

/** Node.js 20 offers this as a property, and later ones as a method. */
function firstWeekdayOf(locale: string): number {
  type Week = { firstDay: number };
  const info: Intl.Locale & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(locale);
  return ((info.getWeekInfo?.() ?? info.weekInfo)?.firstDay ?? 1) % 7;
}

export function readConventions(locale: string): Conventions {
  return {
    digits: digitsOf(locale),
    ...readNumbers(locale),
    lists: { conjunction: readList(locale, "conjunction"), disjunction: readList(locale, "disjunction") },
    dates: readDatePatterns(locale),
    firstWeekday: firstWeekdayOf(locale),
  };
}
