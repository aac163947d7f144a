// Latin letters typed for another script, as romaji is for kana. The table is the language's data.

/** `pending` is the start of a sequence that the next letter will settle. */
export type Converted = { done: string; pending: string };

const LATIN_TAIL = /[a-z]*$/;

/** An entry may end in Latin letters, which then begin the next sequence: `kk` is `っk`. */
export function createRomanization(
  table: Readonly<Record<string, string>>,
): (text: string, isFinal: boolean) => Converted {
  const entries = new Map(Object.entries(table));
  const starts = new Set(
    [...entries.keys()].flatMap((sequence) => [...sequence].map((_, end) => sequence.slice(0, end))),
  );
  const settled = (sequence: string): string => entries.get(sequence) ?? sequence;

  return (text, isFinal) => {
    let done = "";
    let pending = "";
    for (const character of text) {
      if (!starts.has(pending + character) && !entries.has(pending + character))
        [done, pending] = [done + settled(pending), ""];
      pending += character;
      if (starts.has(pending)) continue;
      const output = settled(pending);
      pending = entries.has(pending) ? (LATIN_TAIL.exec(output)?.[0] ?? "") : "";
      done += output.slice(0, output.length - pending.length);
    }
    return isFinal ? { done: done + settled(pending), pending: "" } : { done, pending };
  };
}
