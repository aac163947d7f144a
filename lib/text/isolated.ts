/** For a name or a word inside a sentence, which it must not reorder if it runs in the other direction. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
