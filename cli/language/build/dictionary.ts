// Turns a dictionary of any format into entries.
import { readFileSync } from "node:fs";
import type { Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { lengthsOf } from "@/lib/language/lengths";
import type { Dictionary } from "@/lib/language/sources";
import { parseHunspell, type Hunspell } from "./affixes";
import { readAspell } from "./aspell";
import type { Entry } from "./entry";
import { expand } from "./expand";
import type { Frequencies } from "./frequencies";
import { installAdvice, locate } from "./installed";
import { playableIn } from "./playable";
import { readVoikko } from "./voikko";
import { readListEntries } from "./word-list";

/** A tile may be several characters, so the stems tell how long a playable word gets. */
function longestSpelling({ stems }: Hunspell, { settings, letters }: Language): number {
  const mostTiles = Math.max(...lengthsOf(settings));
  let longest = mostTiles;
  for (const { word } of stems) {
    if (word.length <= longest) continue;
    const { tiles } = letters.read(word);
    if (tiles.length <= mostTiles && tiles.every(letters.isTile)) longest = word.length;
  }
  return longest;
}

export function readDictionary(
  source: Dictionary,
  language: Language,
  frequencies?: Frequencies,
): Iterable<Entry> {
  if (source.format === "list") return readListEntries(source);
  const advice = installAdvice(source.package);
  if (source.format === "aspell") return readAspell(source.name, advice);
  if (source.format === "voikko")
    return readVoikko(source.name, frequencies?.ranked(Infinity).filter(playableIn(language)) ?? [], advice);
  const read = (ending: string): Buffer => readFileSync(locate(source.path + ending, advice));
  const parsed = parseHunspell(read(".aff"), read(".dic"));
  if ("problem" in parsed) throw new InputError(`${source.path}.aff: ${parsed.problem}`);
  return expand(parsed.hunspell, longestSpelling(parsed.hunspell, language));
}
