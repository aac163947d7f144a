// The definitions of a language's goals, for the site's build: the folder's own, then WordNet's where it is asked for.
import type { WordDefinition } from "@/lib/language/definitions";
import { fileError, readGoals, readOptionalText, readOptionalWords, type Language } from "../folder";
import { everydaySense } from "./everyday-sense";
import { sentenceOf } from "./gloss";
import { parseDefinitions } from "./tsv";
import { readSenses } from "./wordnet";

function readOwn(folder: string): Map<string, WordDefinition> {
  const parsed = parseDefinitions(readOptionalText(folder, "definitions.tsv"));
  if ("problem" in parsed) throw fileError(folder, "definitions.tsv", parsed.problem);
  return parsed.definitions;
}

function readFromWordNet(folder: string, words: readonly string[]): Map<string, WordDefinition> {
  const blocked = new Set(readOptionalWords(folder, "blocked.txt"));
  const definitions = new Map<string, WordDefinition>();
  for (const [word, senses] of readSenses(new Set(words))) {
    const sense = everydaySense(word, senses, blocked);
    const text = sense && sentenceOf(sense.gloss);
    if (text) definitions.set(word, { text, partOfSpeech: sense.partOfSpeech });
  }
  return definitions;
}

/** By the goal's spelling. A goal that has no definition is left out. */
export function readDefinitions(language: Language): Map<string, WordDefinition> {
  const goals = readGoals(language).all.map((goal) => goal.spelling);
  const own = readOwn(language.folder);
  const rest = goals.filter((goal) => !own.has(goal));
  const found =
    language.settings.definitions === "wordnet" ? readFromWordNet(language.folder, rest) : undefined;
  return new Map(
    goals.flatMap((goal): [string, WordDefinition][] => {
      const definition = own.get(goal) ?? found?.get(goal);
      return definition ? [[goal, definition]] : [];
    }),
  );
}
