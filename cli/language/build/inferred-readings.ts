// Readings for the words that a dictionary lacks, from how it reads their characters in the words that it has.

export type PronouncedWord = { written: string; syllables: readonly string[] };

/** A character with the one after it, with the one before it, and alone. */
function contextsAt(characters: readonly string[], place: number): { pairs: string[]; alone: string } {
  const [before, alone = "", after] = [characters[place - 1], characters[place], characters[place + 1]];
  const pairs = [after && `[${alone}]${after}`, before && `${before}[${alone}]`];
  return { pairs: pairs.filter((pair) => pair !== undefined), alone };
}

/** A character takes its commonest reading beside the same neighbours, or else its commonest of all. */
export function readingsFrom(known: readonly PronouncedWord[]): (written: string) => string[] | undefined {
  const heard = new Map<string, Map<string, number>>();
  for (const { written, syllables } of known) {
    for (const [place, syllable] of syllables.entries()) {
      const { pairs, alone } = contextsAt([...written], place);
      for (const context of [...pairs, alone]) {
        const counts = heard.get(context) ?? new Map<string, number>();
        heard.set(context, counts.set(syllable, (counts.get(syllable) ?? 0) + 1));
      }
    }
  }

  function commonest(contexts: readonly string[]): string | undefined {
    const counts = contexts.flatMap((context) => [...(heard.get(context) ?? [])]);
    return counts.sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  return (written) => {
    const syllables = [...written].map((_, place, characters) => {
      const { pairs, alone } = contextsAt(characters, place);
      return commonest(pairs) ?? commonest([alone]);
    });
    return syllables.every((syllable) => syllable !== undefined) ? syllables : undefined;
  };
}
