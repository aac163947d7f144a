import type { InitOptions } from "i18next";
import { pluralRules } from "./formats";

/** The i18next set-up that the page, the build and the terminal share. Keys are flat, with dots in them. */
export function i18nOptions(locale: string, strings: Record<string, string>): InitOptions {
  // i18next takes its plural rules from this code, and looks the strings up by its canonical spelling.
  const lng = pluralRules(locale).resolvedOptions().locale;
  return {
    lng,
    fallbackLng: false,
    resources: { [lng]: { translation: strings } },
    keySeparator: false,
    initAsync: false,
    // React escapes text itself, and the terminal must not.
    interpolation: { escapeValue: false },
  };
}
