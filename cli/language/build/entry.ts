/** A word of a dictionary, and the headword that it is a form of, which may be itself. */
export type Entry = { word: string; headword: string };

/** The entry of a word that comes with no grammar. */
export function asHeadword(word: string): Entry {
  return { word, headword: word };
}
