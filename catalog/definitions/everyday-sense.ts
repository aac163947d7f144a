// Picks the sense that a player most likely has in mind.
import { isOffensive } from "./offensive";
import type { Sense } from "./wordnet";

const RARE_USAGES = new Set(["archaism", "slang", "trade name", "trademark", "plural"]);

/** Breaks ties between untagged senses: a bare word is most often thought of as a thing. */
const LEAD = { noun: 0.3, adjective: 0.35, verb: 0.1, adverb: 0 };

function score(word: string, sense: Sense, senses: readonly Sense[]): number {
  const siblings = senses.filter((other) => other.partOfSpeech === sense.partOfSpeech);
  const partCount = siblings.reduce((sum, other) => sum + other.count, 0);
  return (
    Math.log(1 + sense.count) +
    0.5 * Math.log(1 + partCount) -
    0.6 * Math.log(sense.place) +
    LEAD[sense.partOfSpeech] +
    // A gloss is written for the synset's first word, and may fit the others loosely.
    (sense.synonyms[0] === word ? 0.5 : 0) -
    (sense.topics.length > 0 ? 0.5 : 0) -
    (sense.usages.some((usage) => RARE_USAGES.has(usage)) ? 1 : 0) -
    // A definition that uses the word itself explains little.
    (sense.gloss.split(/[;"]/)[0]?.split(/\W+/).includes(word) ? 1.5 : 0)
  );
}

export function everydaySense(
  word: string,
  senses: readonly Sense[],
  blocked: ReadonlySet<string>,
): Sense | undefined {
  // A proper noun is spelt with its capital among the synonyms.
  const usable = senses.filter(
    (sense) => !sense.isInstance && sense.synonyms.includes(word) && !isOffensive(sense, blocked),
  );
  return usable
    .map((sense) => ({ sense, score: score(word, sense, usable) }))
    .sort((a, b) => b.score - a.score)[0]?.sense;
}
