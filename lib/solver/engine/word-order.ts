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

function compareRows(a: readonly number[], b: readonly number[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return a[at]! - b[at]!;
  return 0;
}

/**
 * The answers, then the other words, each sorted by an alphabet derived from the lists: letters rank by how often
 * they occur in each place. The search breaks ties by order, so its result then depends on neither the alphabet nor
 * the files' order, unless two letters have identical counts.
 */
export function neutralOrder(words: readonly Keys[], answerCount: number): Keys[] {
  const length = words[0]?.length ?? 0;
  const uses = new Map<string, number[]>();
  words.forEach((keys, word) => {
    const start = word < answerCount ? 0 : length;
    keys.forEach((key, place) => {
      if (!uses.has(key)) uses.set(key, new Array<number>(2 * length).fill(0));
      uses.get(key)![start + place]!++;
    });
  });
  const alphabet = [...uses].sort(([, a], [, b]) => compareRows(b, a));
  const ranks = new Map(alphabet.map(([key], rank) => [key, rank]));
  const sorted = (list: readonly Keys[]): Keys[] =>
    list
      .map((keys) => ({ keys, row: keys.map((key) => ranks.get(key)!) }))
      .sort((a, b) => compareRows(a.row, b.row))
      .map(({ keys }) => keys);
  return [...sorted(words.slice(0, answerCount)), ...sorted(words.slice(answerCount))];
}
