/** Stands in for grapheme-splitter, a seventh of the script, in a language that has no combining marks. */
export default class CodePointSplitter {
  splitGraphemes(text: string): string[] {
    return [...text];
  }
}
