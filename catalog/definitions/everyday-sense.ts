// Picks the sense that a player most likely has in mind.
import { sentenceOf } from "./gloss";
import { isOffensive } from "./offensive";
import type { Sense } from "./wordnet";

const RARE_USAGES = new Set(["archaism", "slang", "trade name", "trademark", "plural"]);
const RARE_WORDING = /unit of money|monetary unit|\b(genus|archaic|obsolete|radical derived|formerly)\b/;

/** A bare word is most often taken for a thing, and a verb's count includes all of its forms. */
const LEAD = { noun: 0.6, adjective: 0.5, verb: 0, adverb: 0.2 };

function score(word: string, sense: Sense, senses: readonly Sense[]): number {
  const siblings = senses.filter((other) => other.partOfSpeech === sense.partOfSpeech);
  const partCount = siblings.reduce((sum, other) => sum + other.count, 0);
  const text = sentenceOf(sense.gloss).toLowerCase();
  const isRare = sense.usages.some((usage) => RARE_USAGES.has(usage)) || RARE_WORDING.test(sense.gloss);
  return (
    Math.log(1 + sense.count) +
    0.5 * Math.log(1 + partCount) -
    // WordNet orders senses by count, so the order of untagged ones says little.
    (sense.count > 0 ? 0.6 : 0.3) * Math.log(sense.place) +
    LEAD[sense.partOfSpeech] +
    0.25 * Math.log(1 + sense.relatives) +
    // A gloss is written for the synset's first word, and may fit the others loosely.
    (sense.synonyms[0] === word ? 0.5 : 0) -
    (sense.topics.length > 0 ? 0.4 : 0) -
    (isRare ? 1 : 0) -
    // A definition that uses the word itself explains little.
    (text.split(/\W+/).some((used) => used === word || used === `${word}s`) ? 1 : 0)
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
