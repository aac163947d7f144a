// A page's language, as the export hands it over.
import type { Settings } from "@/lib/language/settings";
import { createLetters, type Letters } from "@/lib/letters/letters";

/** The language's downloads by name: `words-5`, `goals`, `definitions`. */
export type DataSets = Record<string, { hash: string; pieces: number }>;

export type SiteData = { locale: string; settings: Settings; sets: DataSets; digits: string };

export type Site = SiteData & { letters: Letters };

export function siteOf(data: SiteData): Site {
  return { ...data, letters: createLetters(data.locale, data.settings.letters) };
}
