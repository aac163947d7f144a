// The forms that a language's own rules make of its dictionaries' words.
import type { FormRule } from "@/lib/language/sources";
import { entries } from "@/lib/letters/letters";
import type { DictionaryEntry } from "./entry";

/** A word that was only seen in text gets no forms: they would multiply its mistakes. */
export function* withForms(
  dictionary: Iterable<DictionaryEntry>,
  rules: readonly FormRule[],
): Generator<DictionaryEntry> {
  const compiled = rules.map(({ from, to, ofForms, attested }) => ({
    from: new RegExp(from, "u"),
    to: entries(to),
    ofForms,
    leastZipf: attested ? 0 : undefined,
  }));
  for (const entry of dictionary) {
    yield entry;
    if (entry.isOnlySeen) continue;
    const { word, headword } = entry;
    for (const { from, to, ofForms, leastZipf } of compiled)
      if ((ofForms || word === headword) && from.test(word))
        for (const replacement of to)
          yield { word: word.replace(from, replacement), headword, guessOnly: true, leastZipf };
  }
}
