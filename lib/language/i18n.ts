import { createInstance, type FormatterModule, type i18n, type InitOptions } from "i18next";
import { inDigits, pluralRules } from "./formats";

type Source = { locale: string; digits: string; strings: Record<string, string> };

/** Writes every number in the language's digits, as the board's `t` does. */
function numberFormatter(digits: string): FormatterModule {
  return {
    type: "formatter",
    init() {},
    add() {},
    addCached() {},
    format: (value) => (typeof value === "number" ? inDigits(value, digits) : value),
  };
}

/** The i18next that the page, the build and the terminal share. Keys are flat, with dots in them. */
export function createI18n({ locale, digits, strings }: Source, options?: InitOptions): i18n {
  // i18next takes its plural rules from this code, and looks the strings up by its canonical spelling.
  const lng = pluralRules(locale).resolvedOptions().locale;
  const instance = createInstance().use(numberFormatter(digits));
  void instance.init({
    lng,
    fallbackLng: false,
    resources: { [lng]: { translation: strings } },
    keySeparator: false,
    initAsync: false,
    // React escapes text itself, and the terminal must not.
    interpolation: { escapeValue: false, alwaysFormat: true },
    ...options,
  });
  return instance;
}
