// What a word means: in the interface's language, else by its definition, else in English.
import { parseDefinitionPiece, pieceOf, type WordDefinition } from "@/lib/language/definitions";
import { meaningsSet } from "@/lib/language/meanings";
import type { Site } from "../site/site";
import { loadData } from "./load-data";

/** `language` is that of the text. */
export type Meaning = WordDefinition & { language: string; isModelWritten: boolean };

type Source = (spelling: string) => Promise<Meaning | undefined>;

const LAST_RESORT = "en";

/** A variety, such as `es-class`, reads its parent's meanings where it has none of its own. */
function writtenLanguage({ sets }: Site, wanted: string): string | undefined {
  return [wanted, wanted.replace(/-.*/, "")].find((code) => sets[meaningsSet(code)]);
}

/** Undefined if the language has no meanings in that one. */
export function loadMeaningsIn(site: Site, wanted: string): Promise<Map<string, string>> | undefined {
  const language = writtenLanguage(site, wanted);
  if (!language) return undefined;
  return loadData(site, meaningsSet(language), (text) => new Map(JSON.parse(text) as [string, string][]));
}

function translated(site: Site, language: string): Source {
  return async (spelling) => {
    const text = (await loadMeaningsIn(site, language))?.get(spelling);
    return text ? { text, language, isModelWritten: site.settings.meanings === "model" } : undefined;
  };
}

function defined(site: Site): Source {
  return async (spelling) => {
    const pieces = site.sets.definitions?.pieces;
    if (!pieces) return undefined;
    const piece = await loadData(site, "definitions", parseDefinitionPiece, pieceOf(spelling, pieces));
    const definition = piece.get(spelling);
    const isModelWritten = site.settings.definitions === "model";
    return definition && { ...definition, language: site.locale, isModelWritten };
  };
}

/** A file that does not load gives way to the next. `hasFailed` if a word was then left without a meaning. */
export async function loadMeanings(
  site: Site,
  ui: string,
  spellings: readonly string[],
): Promise<{ meanings: Map<string, Meaning>; hasFailed: boolean }> {
  const meanings = new Map<string, Meaning>();
  const failed: string[] = [];
  for (const source of [translated(site, ui), defined(site), translated(site, LAST_RESORT)]) {
    const lacking = spellings.filter((spelling) => !meanings.has(spelling));
    await Promise.all(
      lacking.map((spelling) =>
        source(spelling).then(
          (meaning) => meaning && meanings.set(spelling, meaning),
          () => failed.push(spelling),
        ),
      ),
    );
  }
  return { meanings, hasFailed: failed.some((spelling) => !meanings.has(spelling)) };
}
