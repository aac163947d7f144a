// What a build takes from `locales/`. Only server components and route handlers import this folder.
import { listLocales, readLanguage, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { REFERENCE_LOCALE } from "@/catalog/strings";
import type { LanguageName } from "@/lib/language/find-languages";
import type { Settings } from "@/lib/language/settings";
import { entries } from "@/lib/letters/letters";

export type LocaleParams = { params: Promise<{ locale: string }> };

/** The languages of this build, the default first: those in `LOCALES`, else every folder. */
export function builtLanguages(): [Language, ...Language[]] {
  const chosen = process.env.LOCALES?.match(/[^\s,]+/g) ?? [REFERENCE_LOCALE, ...listLocales()];
  const [first, ...rest] = [...new Set(chosen)].map(readLanguage);
  if (!first) throw new InputError("LOCALES names no language.");
  return [first, ...rest];
}

export function localeParams(): { locale: string }[] {
  return builtLanguages().map(({ code }) => ({ locale: code }));
}

export function languageNames(): LanguageName[] {
  return builtLanguages().map(({ code, settings }) => ({
    code,
    name: settings.name,
    englishName: settings.englishName,
    ...(settings.aliases && { aliases: entries(settings.aliases) }),
  }));
}

/** Each language's code, followed by its aliases. */
export function localeCodes(): string[][] {
  return languageNames().map(({ code, aliases = [] }) => [code, ...aliases]);
}

/** The settings that a page needs. */
export function publicSettings(code: string): Settings {
  const { $schema, sources, ...settings } = readLanguage(code).settings;
  return settings;
}
