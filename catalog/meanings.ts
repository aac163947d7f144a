// A language's `meanings/` folder.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { canonicalCode } from "@/lib/language/formats";
import { parseMeanings, type Meanings } from "@/lib/language/meanings";
import { fileError, readText, type Language } from "./folder";

/** Relative to the language's folder. */
export function meaningsFile(language: string): string {
  return `meanings/${language}.tsv`;
}

/** The languages in which the folder explains its words. */
export function meaningLanguages(folder: string): string[] {
  const within = path.join(folder, "meanings");
  const names = existsSync(within) ? readdirSync(within) : [];
  return names.flatMap((name) => /^([^.].*)\.tsv$/.exec(name)?.[1] ?? []).sort();
}

/** By the language that they are written in. */
export function readMeanings({ folder }: Pick<Language, "folder">): Map<string, Meanings> {
  return new Map(
    meaningLanguages(folder).map((language) => {
      const file = meaningsFile(language);
      if (!canonicalCode(language))
        throw fileError(folder, file, "name the file by a language code, such as en.tsv");
      const parsed = parseMeanings(readText(folder, file));
      if ("problem" in parsed) throw fileError(folder, file, parsed.problem);
      return [language, parsed.meanings];
    }),
  );
}

/** The words that any of the files marks as basic. */
export function basicWords(all: Map<string, Meanings>): string[] {
  const marked = [...all.values()].flatMap((meanings) => [...meanings].filter(([, { isBasic }]) => isBasic));
  return [...new Set(marked.map(([word]) => word))];
}
