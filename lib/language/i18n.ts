import type { InitOptions } from "i18next";

/** The i18next set-up that the page, the build and the terminal share. Keys are flat, with dots in them. */
export function i18nOptions(locale: string, strings: Record<string, string>): InitOptions {
  return {
    lng: locale,
    fallbackLng: false,
    resources: { [locale]: { translation: strings } },
    keySeparator: false,
    initAsync: false,
    // React escapes text itself, and the terminal must not.
    interpolation: { escapeValue: false },
  };
}
