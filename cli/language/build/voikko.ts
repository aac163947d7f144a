// Reads Voikko, the Finnish morphology. It analyses words but cannot list them, so it is given words to judge.
import type { DictionaryEntry } from "./entry";
import { runProgram } from "./installed";

// Voikko analyses a name in any case, but its spelling check wants the capital.
const SCRIPT = `
import json, sys, libvoikko
voikko = libvoikko.Voikko(sys.argv[1])
print(json.dumps([
    {"word": word, "headword": analysis.get("BASEFORM", word)}
    for given in json.loads(sys.stdin.buffer.read()) if voikko.spell(given.capitalize())
    for word in [given if voikko.spell(given) else given.capitalize()]
    for analysis in voikko.analyze(word) if analysis.get("CLASS") != "lyhenne"
]))
`;

/** An entry for each reading of each word that Voikko accepts, abbreviations aside. A name gets its capital. */
export function readVoikko(name: string, words: readonly string[], advice: string): DictionaryEntry[] {
  const python = process.env.WORDHERD_VOIKKO_PYTHON || "python3";
  const fullAdvice = `It needs Debian's python3-libvoikko, or WORDHERD_VOIKKO_PYTHON set to a Python that has libvoikko. ${advice}`;
  return JSON.parse(
    runProgram(python, ["-c", SCRIPT, name], fullAdvice, JSON.stringify(words)),
  ) as DictionaryEntry[];
}
