// The content of `ui.json`: nested i18next strings.
import { pluralRules } from "./formats";

type Strings = { [key: string]: string | Strings };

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
    for (const [key, text] of inner.strings) {
      if (strings.has(key)) return { problem: `${key}: given twice` };
      strings.set(key, text);
    }
  }
  return { strings };
}

/** The reverse of `flattenStrings`. A group stands where its first key does. */
export function nestStrings(strings: Iterable<[key: string, text: string]>): Strings {
  // Without a prototype, any name is safe as a key.
  const newGroup = (): Strings => Object.create(null) as Strings;
  const root = newGroup();
  for (const [key, text] of strings) {
    const names = key.split(".");
    let group = root;
    while (names.length > 1) {
      const inner = (group[names[0] ?? ""] ??= newGroup());
      // A string already has this name, so the rest of the key stays dotted.
      if (typeof inner === "string") break;
      group = inner;
      names.shift();
    }
    group[names.join(".")] = text;
  }
  return root;
}

/** A key without its plural suffix. */
export function stemOf(key: string): string {
  return key.replace(PLURAL_SUFFIX, "");
}

/** A plural form that the strings lack takes their general one. */
export function textFor(key: string, strings: ReadonlyMap<string, string>): string | undefined {
  return strings.get(key) ?? strings.get(`${stemOf(key)}_other`);
}

/** The keys that a language needs, given the reference language's: each plural in each of its own forms. */
export function requiredKeys(referenceKeys: Iterable<string>, locale: string): string[] {
  const forms = pluralRules(locale).resolvedOptions().pluralCategories;
  const keys = [...referenceKeys].flatMap((key) =>
    key === stemOf(key) ? [key] : forms.map((form) => `${stemOf(key)}_${form}`),
  );
  return [...new Set(keys)];
}
