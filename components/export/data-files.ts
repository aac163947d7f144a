// The files under `/{locale}/data/`. Each is named by its content, so it can be cached for good.
import { createHash } from "node:crypto";
import { readDefinitions } from "@/catalog/definitions/definitions";
import { readLanguage, type Language } from "@/catalog/folder";
import { basicWords, readMeanings } from "@/catalog/meanings";
import { readGoalFile, readWordFile, readWordParts } from "@/catalog/word-files";
import { makeDefinitionPieces } from "@/lib/language/definitions";
import { lengthsOf } from "@/lib/language/lengths";
import { meaningsSet } from "@/lib/language/meanings";
import { dataFileName } from "@/browser/site/paths";
import type { Word } from "@/lib/letters/letters";
import { digitsOf } from "@/lib/language/formats";
import { publicSettings } from "./languages";
import { perBuild } from "./per-build";
import type { DataSets, SiteData } from "@/browser/site/site";

/** A set is one or more pieces under one hash, so a page needs to know only the hash and their number. */
type Data = { sets: DataSets; files: Record<string, string> };

/** Each word would otherwise be parsed once for every length, and again to be sorted. */
function withCachedReads(language: Language): Language {
  const words = new Map<string, Word>();
  function read(text: string): Word {
    const word = words.get(text) ?? language.letters.read(text);
    words.set(text, word);
    return word;
  }
  return { ...language, letters: { ...language.letters, read } };
}

/** A set's name, and what makes its pieces. */
type Maker = [string, () => string[]];

function makersOf(code: string, inPieces: boolean): Maker[] {
  const language = withCachedReads(readLanguage(code));
  const meanings = readMeanings(language);
  const wordsPerPiece = inPieces ? undefined : Number.MAX_SAFE_INTEGER;
  const basic = basicWords(meanings);
  return [
    ...lengthsOf(language.settings).map((length): Maker => [
      `words-${length}`,
      // A practice length stays whole, so that using it once keeps all of it for offline play.
      () =>
        inPieces && length === language.settings.length
          ? readWordParts(language, length)
          : [readWordFile(language, length)],
    ]),
    ["goals", () => [readGoalFile(language)]],
    ["definitions", () => makeDefinitionPieces(readDefinitions(language), wordsPerPiece)],
    ...[...meanings].map(([into, words]): Maker => [
      meaningsSet(into),
      () => [JSON.stringify([...words].map(([word, { text }]) => [word, text]))],
    ]),
    ...(basic.length > 0 ? [["basic", () => [JSON.stringify(basic)]] satisfies Maker] : []),
  ];
}

function makeData(code: string): Data {
  const data: Data = { sets: {}, files: {} };
  for (const [name, make] of makersOf(code, true)) {
    const pieces = make();
    const hash = createHash("sha256").update(JSON.stringify(pieces)).digest("hex").slice(0, 10);
    data.sets[name] = { hash, pieces: pieces.length };
    pieces.forEach((text, piece) => (data.files[dataFileName(name, hash, piece)] = text));
  }
  return data;
}

/** All of a language's sets take seconds, so the development server makes each as one file, when it is asked for. */
function makeDataOnDemand(code: string): Data {
  const data: Data = { sets: {}, files: {} };
  for (const [name, make] of makersOf(code, false)) {
    data.sets[name] = { hash: "dev", pieces: 1 };
    const get = (): string => make()[0] ?? "[]";
    Object.defineProperty(data.files, dataFileName(name, "dev", 0), { get, enumerable: true });
  }
  return data;
}

export const dataOf = process.env.NODE_ENV === "development" ? makeDataOnDemand : perBuild("data", makeData);

export function siteDataOf(locale: string): SiteData {
  return { locale, settings: publicSettings(locale), sets: dataOf(locale).sets, digits: digitsOf(locale) };
}
