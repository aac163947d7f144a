// What Intl knows of a language. A browser's knows too little, so a page writes through localize.ts.

/** A language's code as Intl spells it (`en-club` is `en-Club`), or undefined if Intl would throw on it. */
export function canonicalCode(code: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(code)[0];
  } catch {
    return undefined;
  }
}

/** For some languages Intl has the months' names, but puts them in a default order: "de genièr 2" for "2 de genièr". */
function knowsDateOrder(locale: string): boolean {
  const write = (day?: "numeric"): string =>
    new Date(2026, 0, 15).toLocaleDateString(locale, { month: "long", day });
  return !write().includes(" ") || write("numeric") !== `${write()} 15`;
}

/** Names months where Intl knows the language, and else numbers them rather than name them in another. */
export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  // The calendars that we draw are Gregorian, so their names must be too, also where another is the custom.
  const gregorian = { ...options, calendar: "gregory" };
  const isKnown = Intl.DateTimeFormat.supportedLocalesOf(locale).length > 0;
  const hasMonth = options.month ?? options.dateStyle;
  if (isKnown && (!hasMonth || knowsDateOrder(locale))) return new Intl.DateTimeFormat(locale, gregorian);
  return new Intl.DateTimeFormat("en-GB", { ...gregorian, ...(options.month && { month: "numeric" }) });
}

/** Falls back to English rules. Without that, Intl would use the device's language for one that it lacks. */
export function pluralRules(locale: string): Intl.PluralRules {
  return new Intl.PluralRules([locale, "en"]);
}

/** The language's digits from zero to nine. The build asks once, so that its HTML and every browser agree. */
export function digitsOf(locale: string): string {
  return (1234567890).toLocaleString([locale, "en"], { useGrouping: false }).replace(/(.+)(.)/u, "$2$1");
}

export function inDigits(number: number | string, digits: string): string {
  return String(number).replace(/\d/g, (digit) => [...digits][Number(digit)] ?? digit);
}

/**
 * How a day of each month is written, with `{{day}}`, and then the same with `{{year}}`. The export asks once,
 * since a page's first date format would cost a slow phone a tenth of a second.
 */
export function dayTemplates(locale: string): string[] {
  return ([undefined, "numeric"] as const).flatMap((year) => {
    const format = dateFormat(locale, { day: "numeric", month: "long", year });
    return Array.from({ length: 12 }, (_, month) =>
      format
        .formatToParts(new Date(2026, month, 15))
        .map(({ type, value }) => (type === "day" || type === "year" ? `{{${type}}}` : value))
        .join(""),
    );
  });
}
