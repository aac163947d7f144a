// Turns a dictionary of any format into entries.
import { readFileSync } from "node:fs";
import type { Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { lengthsOf } from "@/lib/language/lengths";
import type { Dictionary } from "@/lib/language/sources";
import { parseHunspell } from "./affixes";
import { readAspell } from "./aspell";
import { readCedict } from "./cedict";
import { withCrossings } from "./crossings";
import type { DictionaryEntry } from "./entry";
import { expandWithLongStems } from "./expand";
import type { Frequencies } from "./frequencies";
import { installAdvice, locate } from "./installed";
import { longestSpelling } from "./longest-spelling";
import { playableIn } from "./playable";
import { readTesseract } from "./tesseract";
import { readVoikko } from "./voikko";
import { readListEntries } from "./word-list";

const asSeen = (word: string): DictionaryEntry => ({ word, headword: word, isOnlySeen: true });

function* ifFrequent(entries: Iterable<DictionaryEntry>, leastZipf?: number): Generator<DictionaryEntry> {
  for (const entry of entries)
    yield leastZipf === undefined ? entry : { ...entry, isOnlySeen: true, leastZipf };
}

/** `seen` holds more forms from running text, for a dictionary that can only check words. */
export function readDictionary(
  source: Dictionary,
  language: Language,
  frequencies: Frequencies | undefined,
  seen: ReadonlySet<string>,
): Iterable<DictionaryEntry> {
  if (source.format === "list") return ifFrequent(readListEntries(source), source.leastZipf);
  if (source.format === "tesseract") return ifFrequent(readTesseract(source).map(asSeen), source.leastZipf);
  if (source.format === "cedict") return readCedict(source, frequencies?.rate);
  if (source.format === "frequent") return frequencies?.ranked(source.most).map(asSeen) ?? [];
  const advice = installAdvice(source.package);
  if (source.format === "aspell") return readAspell(source.name, advice);
  if (source.format === "voikko")
    return readVoikko(
      source.name,
      withCrossings([...(frequencies?.ranked(Infinity) ?? []), ...seen].filter(playableIn(language))),
      advice,
    );
  const read = (ending: string): Buffer => readFileSync(locate(source.path + ending, advice));
  const parsed = parseHunspell(read(".aff"), read(".dic"));
  if ("problem" in parsed) throw new InputError(`${source.path}.aff: ${parsed.problem}`);
  const stems = parsed.hunspell.stems.map(({ word }) => word);
  const mostTiles = Math.max(...lengthsOf(language.settings));
  return expandWithLongStems(parsed.hunspell, longestSpelling(stems, language.letters, mostTiles));
}
