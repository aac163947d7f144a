// What a game's page is given at the export, and the little of i18next that it needs.
import type { BoardTranslate } from "@/lib/games/board-strings";
import type { GameId } from "@/lib/games/game";
import type { ExampleWords } from "@/lib/language/example";
import { inDigits, pluralRules } from "@/lib/language/formats";
import { siteOf, type Site, type SiteData } from "../site/site";

export type PageData = SiteData & {
  game: GameId;
  strings: Record<string, string>;
  example: ExampleWords;
  /** How a day of each month is written, without the year and then with it. */
  dates: string[];
};

/** `date.N` is the Nth of `dates`. */
type TranslateDate = (key: `date.${number}`, values: { day: number; year: number }) => string;

export type Page = Site & Pick<PageData, "game" | "example"> & { t: BoardTranslate & TranslateDate };

export function pageFrom({ game, example, dates, strings, ...data }: PageData): Page {
  const texts: Record<string, string> = {
    ...strings,
    ...Object.fromEntries(dates.map((date, index) => [`date.${index}`, date])),
  };
  let plurals: ReturnType<typeof pluralRules> | undefined;
  const t = (key: string, values: Record<string, unknown> = {}): string => {
    const { count } = values;
    const form = typeof count === "number" ? `_${(plurals ??= pluralRules(data.locale)).select(count)}` : "";
    const text = texts[key + form] ?? texts[`${key}_other`] ?? texts[key] ?? key;
    return text.replace(/\{\{\s*(\w+)[^}]*\}\}/g, (_, name: string) => {
      const value = values[name];
      return typeof value === "number" ? inDigits(value, data.digits) : String(value);
    });
  };
  return { ...siteOf(data), game, example, t };
}
