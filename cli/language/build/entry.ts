/** A word of a dictionary, and the headword that it is a form of, which may be itself. */
export type DictionaryEntry = {
  word: string;
  headword: string;
  /** Keeps a headword out of the candidates. */
  guessOnly?: boolean;
  /** From running text, and not from a dictionary. It is a guess, and never a candidate. */
  isOnlySeen?: boolean;
  /** It counts only if it is this frequent. With 0, having been seen in any text is enough. */
  leastZipf?: number;
};
