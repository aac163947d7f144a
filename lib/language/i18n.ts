import type { InitOptions } from "i18next";
import { canonicalCode } from "./formats";

/** The i18next set-up that the page, the build and the terminal share. Keys are flat, with dots in them. */
export function i18nOptions(locale: string, strings: Record<string, string>): InitOptions {
  const bundle = { translation: strings };
  return {
    lng: locale,
    fallbackLng: false,
    // i18next looks up a code that has a hyphen by its canonical spelling.
    resources: { [locale]: bundle, [canonicalCode(locale) ?? locale]: bundle },
    keySeparator: false,
    initAsync: false,
    // React escapes text itself, and the terminal must not.
    interpolation: { escapeValue: false },
  };
}
