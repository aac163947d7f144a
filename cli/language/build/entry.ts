/** A word of a dictionary, and the headword that it is a form of, which may be itself. */
export type Entry = {
  word: string;
  headword: string;
  /** Keeps a headword out of the candidates. */
  guessOnly?: boolean;
};
