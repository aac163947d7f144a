import { dateFormat, digitsOf } from "./formats";
import { createI18n } from "./i18n";
import { matchLocale } from "./match-locale";

test.each(["en-club", "en-kids", "en-team", "en-class", "en-uk", "en-2027", "en-club-2027", "iw-class"])(
  "%s has its strings, plurals, digits and dates",
  (code) => {
    const strings = { menu: "Menu", cows_one: "a cow", cows_other: "{{count}} cows" };
    const i18n = createI18n({ locale: code, digits: digitsOf(code), strings });
    expect([i18n.t("menu"), i18n.t("cows", { count: 1 }), i18n.t("cows", { count: 3 })]).toEqual([
      "Menu",
      "a cow",
      "3 cows",
    ]);
    expect(digitsOf(code)).toBe("0123456789");
    expect(dateFormat(code, { year: "numeric" }).format(new Date(2027, 5))).toBe("2027");
    expect(matchLocale([code.toUpperCase()], [["en"], [code]])).toBe(code);
  },
);
