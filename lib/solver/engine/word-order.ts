import type { Keys } from "./feedback";

export function wordId(keys: Keys): string {
  return keys.join("\t");
}

/** The distinct words in the search's order: the answers first. Where both lists have a word, it is the guess's array. */
export function answersFirst(
  answers: readonly Keys[],
  guesses: readonly Keys[],
): { words: Keys[]; answerCount: number } {
  const words = new Map(answers.map((keys) => [wordId(keys), keys]));
  const answerCount = words.size;
  for (const keys of guesses) words.set(wordId(keys), keys);
  return { words: [...words.values()], answerCount };
}
