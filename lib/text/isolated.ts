/** For a name or a word inside a sentence, which it must not reorder if it runs in the other direction. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** The pieces of a text. Every second one was isolated, once or twice. */
export function splitIsolated(text: string): string[] {
  return text.split(/\u2068+|\u2069+/);
}
