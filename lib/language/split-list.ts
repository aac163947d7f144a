// Cuts a list into the files that `word-parts.ts` reads.
import type { Letters } from "../letters/letters";
import type { Goal } from "../puzzle/schedule";
import { sortedEntries, writeEntries, type Entry, type ListOptions } from "./word-file";
import { writtenKey } from "./word-parts";

/** In characters. A shorter list is about 7 KB on the wire, which is not worth a second request. */
const LONGEST_WHOLE = 25_000;
/** Parts grow with the square root of the list, as does their number: English gets about 10, and Malayalam 35. */
const PART_PER_ROOT = 25;

type Part = { start: string; entries: Entry[] };

const sizeOf = (entries: readonly Entry[]): number =>
  entries.reduce((size, { spelling }) => size + spelling.length, 0);

/** The shortest start of `key` that sorts after `before`. */
function startAfter(before: string, key: string): string {
  let length = 1;
  while (key.slice(0, length) <= before) length++;
  return key.slice(0, length);
}

/** Ranges of about `size` characters, from `from` on. Words with one key stay together, and all keep their order. */
function cut(entries: readonly Entry[], keyOf: (entry: Entry) => string, from: string, size: number): Part[] {
  const byKey = entries
    .map((entry, index) => ({ entry, index, key: keyOf(entry) }))
    .sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -1 : 1));
  const parts: Part[] = [];
  const partOfEntry: (Part | undefined)[] = Array.from(entries, () => undefined);
  let [before, filled] = [from, 0];
  for (const { entry, index, key } of byKey) {
    if (parts.length === 0) parts.push({ start: from, entries: [] });
    else if (filled >= size * parts.length && key !== before)
      parts.push({ start: startAfter(before, key), entries: [] });
    partOfEntry[index] = parts.at(-1);
    filled += entry.spelling.length;
    before = key;
  }
  entries.forEach((entry, index) => partOfEntry[index]?.entries.push(entry));
  return parts;
}

/** The first file, then the parts. A short list is all in its first file. */
export function splitList(
  guesses: readonly string[],
  goals: readonly Goal[],
  letters: Letters,
  { anyGuess, blocked, longestWhole = LONGEST_WHOLE }: ListOptions & { longestWhole?: number } = {},
): string[] {
  const entries = sortedEntries(guesses, goals, letters, blocked);
  const total = sizeOf(entries);
  if (total <= longestWhole) return [writeEntries(entries, goals, anyGuess)];
  const size = Math.min(longestWhole, total / Math.ceil(Math.sqrt(total) / PART_PER_ROOT));
  const written = entries.filter(({ word }) => word.written);
  const parts = [
    ...cut(entries, ({ keys }) => keys, "", size),
    ...cut(written, ({ word }) => writtenKey(word.written ?? ""), writtenKey(""), size),
  ];
  const goalTiles = new Set(goals.map(({ spelling }) => letters.read(spelling).tiles.join()));
  const first = entries.filter(({ word }) => goalTiles.has(word.tiles.join()));
  const starts = parts.map(({ start }) => start);
  return [
    writeEntries(first, goals, anyGuess, starts),
    ...parts.map((part) => writeEntries(part.entries, [], anyGuess)),
  ];
}
