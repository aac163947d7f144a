// The files under `/{locale}/data/`. Each is named by its content, so it can be cached for good.
import { createHash } from "node:crypto";
import { readDefinitions } from "@/catalog/definitions/definitions";
import { readLanguage, type Language } from "@/catalog/folder";
import { readGoalFile, readWordFile } from "@/catalog/word-files";
import { makeDefinitionPieces } from "@/lib/language/definitions";
import { lengthsOf } from "@/lib/language/lengths";
import { dataFileName } from "@/browser/site/paths";
import type { Word } from "@/lib/letters/letters";
import { digitsOf } from "@/lib/language/formats";
import { publicSettings } from "./languages";
import { oncePerProcess, perBuild } from "./per-build";
import type { DataSets, SiteData } from "@/browser/site/site";

/** A set is one or more pieces under one hash, so a page needs to know only the hash and their number. */
type Data = { sets: DataSets; files: Record<string, string> };

/** A word is read for every length, and again to be sorted. */
function readingOnce(language: Language): Language {
  const words = new Map<string, Word>();
  function read(text: string): Word {
    const word = words.get(text) ?? language.letters.read(text);
    words.set(text, word);
    return word;
  }
  return { ...language, letters: { ...language.letters, read } };
}

function makeData(code: string): Data {
  const language = readingOnce(readLanguage(code));
  const data: Data = { sets: {}, files: {} };
  function add(name: string, pieces: string[]): void {
    const hash = createHash("sha256").update(JSON.stringify(pieces)).digest("hex").slice(0, 10);
    data.sets[name] = { hash, pieces: pieces.length };
    pieces.forEach((text, piece) => (data.files[dataFileName(name, hash, piece)] = text));
  }
  for (const length of lengthsOf(language.settings)) add(`words-${length}`, [readWordFile(language, length)]);
  add("goals", [readGoalFile(language)]);
  add("definitions", makeDefinitionPieces(readDefinitions(language)));
  return data;
}

/** Kept by the development server too: a word file takes up to seconds, and each page asks several times. */
export const dataOf = oncePerProcess(perBuild("data", makeData));

export function siteDataOf(locale: string): SiteData {
  return { locale, settings: publicSettings(locale), sets: dataOf(locale).sets, digits: digitsOf(locale) };
}
