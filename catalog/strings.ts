// A language's interface strings, with the reference language's in place of any that it lacks.
import { existsSync } from "node:fs";
import path from "node:path";
import { dateFormat, digitsOf } from "@/lib/language/formats";
import { createI18n } from "@/lib/language/i18n";
import { flattenStrings, requiredKeys, stemOf } from "@/lib/language/strings";
import { fileError, readJson } from "./folder";
import { localesFolder } from "./root";
import { startOfDay } from "@/lib/puzzle/calendar";
import { SITE, STOCK } from "@/lib/site/identity";
import type { Translate } from "@/lib/text/translate";

/** The language whose `ui.json` defines the keys, and the default of the site and the command. */
export const REFERENCE_LOCALE = "en";

/** The strings in the folder's own `ui.json`, by dotted key. */
export function readOwnStrings(code: string): Map<string, string> {
  const folder = path.join(localesFolder(), code);
  if (!existsSync(path.join(folder, "ui.json"))) return new Map();
  const parsed = flattenStrings(readJson(folder, "ui.json"));
  if ("problem" in parsed) throw fileError(folder, "ui.json", parsed.problem);
  return parsed.strings;
}

function forThisSite(text: string, code: string): string {
  return text
    .replace("{{firstDay}}", () => dateFormat(code, { dateStyle: "long" }).format(startOfDay(1)))
    .replaceAll(STOCK.name, () => SITE.name);
}

export function readStrings(code: string): Record<string, string> {
  const own = readOwnStrings(code);
  const reference = readOwnStrings(REFERENCE_LOCALE);
  const textOf = (key: string): string => {
    const general = `${stemOf(key)}_other`;
    return own.get(key) || own.get(general) || reference.get(key) || reference.get(general) || key;
  };
  return Object.fromEntries(
    requiredKeys(reference.keys(), code).map((key) => [key, forThisSite(textOf(key), code)]),
  );
}

export function translator(code: string, strings = readStrings(code)): Translate {
  return createI18n({ locale: code, digits: digitsOf(code), strings }).t;
}
