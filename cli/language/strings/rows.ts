// The interface as rows: each string that the language needs, beside the English.
import { readOwnStrings, REFERENCE_LOCALE } from "@/catalog/strings";
import { pluralRules } from "@/lib/language/formats";
import { requiredKeys, stemOf, textFor } from "@/lib/language/strings";

/** `counts` are the whole numbers up to 200 that take a plural form. */
export type StringRow = { key: string; english: string; text: string; counts?: number[] };

const COUNTS = [...Array(201).keys()];

export function stringRows(
  code: string,
  reference = readOwnStrings(REFERENCE_LOCALE),
  own = readOwnStrings(code),
): StringRow[] {
  const rules = pluralRules(code);
  // A language may have a form that it need not have, such as `_zero`.
  const optional = [...own.keys()].filter((key) => textFor(key, reference) !== undefined);
  return [...new Set([...requiredKeys(reference.keys(), code), ...optional])].map((key) => ({
    key,
    english: textFor(key, reference) ?? "",
    text: own.get(key) ?? "",
    ...(key !== stemOf(key) && { counts: COUNTS.filter((count) => key.endsWith(`_${rules.select(count)}`)) }),
  }));
}

export function noteOf({ key, english, counts }: StringRow): string {
  if (key.startsWith("example."))
    return "Not a translation: a word of the game, for the example in the rules.";
  const forms =
    counts &&
    (counts.length === 0
      ? "The form for fractions or very large numbers."
      : `The form for ${counts.slice(0, 6).join(", ")}${counts.length > 6 ? ", …" : "."}`);
  const placeholders = [...new Set(english.match(/\{\{.*?\}\}/g))].join(" ");
  return [forms, placeholders && `Keep ${placeholders}`].filter(Boolean).join(" ");
}
