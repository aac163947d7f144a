// A page's language, as the export hands it over.
import type { Preferences } from "@/lib/history/preferences";
import type { Keyboard } from "@/lib/letters/rules";
import type { Settings } from "@/lib/language/settings";
import { createLetters, type Letters } from "@/lib/letters/letters";

/** The language's downloads by name: `words-5`, `goals`, `definitions`, `meanings-en`, `basic`. */
export type DataSets = Record<string, { hash: string; pieces: number }>;

export type SiteData = { locale: string; settings: Settings; sets: DataSets; digits: string };

export type Site = SiteData & { letters: Letters };

export function siteOf(data: SiteData): Site {
  return { ...data, letters: createLetters(data.locale, data.settings.letters) };
}

/** The layout that the player has chosen for this language, else its first. */
export function keyboardOf({ locale, settings }: Site, { keyboards }: Preferences): Keyboard {
  return settings.keyboards.find(({ name }) => name === keyboards[locale]) ?? settings.keyboards[0];
}
