// The content of `ui.json`: nested i18next strings.
import { pluralRules } from "./formats";

export type Strings = { [key: string]: string | Strings };

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

/** Every string by its dotted key, or the key of the first value that is not text. */
export function flattenStrings(
  json: unknown,
  prefix = "",
): { strings: Map<string, string> } | { problem: string } {
  if (typeof json === "string" && prefix) return { strings: new Map([[prefix, json]]) };
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    return { problem: `${prefix || "the whole file"}: must be text, or a group of texts` };
  }
  const strings = new Map<string, string>();
  for (const [name, value] of Object.entries(json)) {
    const inner = flattenStrings(value, prefix ? `${prefix}.${name}` : name);
    if ("problem" in inner) return inner;
    for (const [key, text] of inner.strings) strings.set(key, text);
  }
  return { strings };
}

/** A key without its plural suffix. */
export function stemOf(key: string): string {
  return key.replace(PLURAL_SUFFIX, "");
}

/** The keys that a language needs, given the reference language's: each plural in each of its own forms. */
export function requiredKeys(referenceKeys: Iterable<string>, locale: string): string[] {
  const forms = pluralRules(locale).resolvedOptions().pluralCategories;
  const keys = [...referenceKeys].flatMap((key) =>
    key === stemOf(key) ? [key] : forms.map((form) => `${stemOf(key)}_${form}`),
  );
  return [...new Set(keys)];
}
