// What a build takes from `locales/`. Only server components and route handlers import this folder.
import { readExample } from "@/catalog/example";
import { listLocales, readLanguage } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { readEverydayWords } from "@/catalog/sample";
import { readStrings, REFERENCE_LOCALE } from "@/catalog/strings";
import { readConventions } from "@/lib/language/conventions";
import type { LanguageName } from "@/lib/language/find-languages";
import type { Settings } from "@/lib/language/settings";
import { entries } from "@/lib/letters/letters";
import { perBuild } from "./per-build";

export type LocaleParams = { params: Promise<{ locale: string }> };

export const stringsOf = perBuild("strings", readStrings);
export const exampleOf = perBuild("example", (code) => readExample(readLanguage(code)));
export const everydayWordsOf = perBuild("everyday", (code) => readEverydayWords(readLanguage(code)));
export const conventionsOf = perBuild("conventions", readConventions);
const settingsOf = perBuild("settings", (code) => readLanguage(code).settings);

/** The codes of this build, the default first: those in `LOCALES`, else every folder. */
export function builtCodes(): [string, ...string[]] {
  const chosen = process.env.LOCALES?.match(/[^\s,]+/g) ?? [REFERENCE_LOCALE, ...listLocales()];
  const [first, ...rest] = new Set(chosen);
  if (!first) throw new InputError("LOCALES names no language.");
  return [first, ...rest];
}

export function localeParams(): { locale: string }[] {
  return builtCodes().map((locale) => ({ locale }));
}

export function languageNames(): LanguageName[] {
  return builtCodes().map((code) => {
    const { name, englishName, aliases } = settingsOf(code);
    return { code, name, englishName, ...(aliases && { aliases: entries(aliases) }) };
  });
}

/** Each language's code, followed by its aliases. */
export function localeCodes(): string[][] {
  return languageNames().map(({ code, aliases = [] }) => [code, ...aliases]);
}

/** The settings that a page needs. */
export function publicSettings(code: string): Settings {
  const { $schema, sources, ...settings } = settingsOf(code);
  return settings;
}
