// The languages' words, read when first needed.
import { listLocales, readGoals, readLanguage, type Language } from "@/catalog/folder";
import { readWordFile } from "@/catalog/word-files";
import { parseWordFile, type WordList } from "@/lib/language/word-file";
import { Refusal } from "@/lib/protocol/failure";
import type { GoalLists } from "@/lib/puzzle/schedule";

type Loaded = Language & { goals: GoalLists };

const languages = new Map<string, Loaded>();
const lists = new Map<string, WordList>();

export function languageOf(code: string): Loaded {
  const known = languages.get(code);
  if (known) return known;
  if (!listLocales().includes(code)) throw new Refusal("invalid", "This site has no such language.");
  const language = readLanguage(code);
  const loaded = { ...language, goals: readGoals(language) };
  languages.set(code, loaded);
  return loaded;
}

/** The accepted words of one length, in the packed form that a page has. */
export function wordsOf(code: string, length: number): WordList {
  const [language, key] = [languageOf(code), `${code} ${length}`];
  const list = lists.get(key) ?? parseWordFile(readWordFile(language, length), language.letters);
  if (!list) throw new Error(`The words of ${code} cannot be read.`);
  lists.set(key, list);
  return list;
}
