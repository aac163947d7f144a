// The languages' words, read when first needed and then kept.
import { Mutex } from "async-mutex";
import { listLocales, readAllGoals, readLanguage, type Language } from "@/catalog/folder";
import type { Lexicon } from "@/lib/games/definition";
import { ApiError } from "@/lib/protocol/api-error";
import { withDailyGoals, type GoalLists } from "@/lib/puzzle/schedule";
import { mapYielding, whenFree } from "../yielding";
import { readLexicon } from "./lexicon";

const languages = new Map<string, Language>();
let locales: string[] | undefined;

export function localesOfSite(): readonly string[] {
  return (locales ??= listLocales());
}

export function hasLanguage(code: string): boolean {
  return localesOfSite().includes(code);
}

export function languageOf(code: string): Language {
  if (!hasLanguage(code)) throw new ApiError("invalid", "This site has no such language.");
  const language = languages.get(code) ?? readLanguage(code);
  languages.set(code, language);
  return language;
}

/** Caches a read for each language. A failed read is not cached. */
function cachedByLanguage<Value>(
  read: (language: Language) => Promise<Value>,
): (code: string) => Promise<Value> {
  const kept = new Map<string, Promise<Value>>();
  return (code) => {
    const known = kept.get(code);
    if (known) return known;
    const value = whenFree(() => languageOf(code)).then(read);
    kept.set(code, value);
    value.catch(() => kept.delete(code));
    return value;
  };
}

export const goalsOf = cachedByLanguage(async (language): Promise<GoalLists> => {
  const { settings, letters } = language;
  const all = await whenFree(() => readAllGoals(language));
  const daily = await mapYielding(all, (goal) => withDailyGoals([goal], settings.length, letters).daily);
  return { all, daily: daily.flat() };
});

/** One list at a time, since reading one takes many times the memory that it then keeps. */
const reading = new Mutex();

export const lexiconOf = cachedByLanguage(async (language): Promise<Lexicon> => {
  const { all } = await goalsOf(language.code);
  return reading.runExclusive(() => readLexicon(language, all));
});
