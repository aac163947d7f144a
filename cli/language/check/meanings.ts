import type { Language } from "@/catalog/folder";
import { meaningsFile, readMeanings } from "@/catalog/meanings";
import { LONGEST_MEANING } from "@/lib/language/meanings";
import type { Goal } from "@/lib/puzzle/schedule";
import { findingOf, type Finding } from "./finding";

/** Only warnings: the site shows a long meaning, and never asks for one of a word that is no goal. */
export function checkMeanings(language: Language, goals: readonly Goal[]): Finding[] {
  const spellings = new Set(goals.map(({ spelling }) => spelling));
  return [...readMeanings(language)].flatMap(([into, meanings]) => {
    const file = meaningsFile(into);
    const strangers = [...meanings.keys()].filter((word) => !spellings.has(word));
    const long = [...meanings].flatMap(([word, { text }]) =>
      [...text].length > LONGEST_MEANING ? word : [],
    );
    return [
      ...findingOf(file, "not spelled as a goal", strangers, true),
      ...findingOf(file, `a meaning of over ${LONGEST_MEANING} characters`, long, true),
    ];
  });
}
