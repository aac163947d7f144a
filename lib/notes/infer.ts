// What notes and scores imply. Each step reads one row, as a player's eye does: comparing two rows is left to the
// player. Neither the answer nor the word list is used.
import { sum } from "../games/sum";
import type { Note, RowView } from "../games/view";
import { Facts } from "./facts";

/** A row with the notes that are taken to be true. */
export type NotedRow = Pick<RowView, "keys" | "bulls" | "cows"> & { notes: readonly (Note | undefined)[] };
export type LetterNotes = ReadonlyMap<string, "miss" | "in">;

type Range = readonly [least: number, most: number];

function placesByLetter(keys: readonly string[]): [key: string, places: number[]][] {
  return [...new Set(keys)].map((key) => [key, [...keys.keys()].filter((place) => keys[place] === key)]);
}

/** Narrows each range to what the others leave of their total. */
function shareOut(total: number, ranges: readonly Range[]): Range[] {
  const [least, most] = [sum(ranges.map(([low]) => low)), sum(ranges.map(([, high]) => high))];
  return ranges.map(([low, high]) => [
    Math.max(low, total - most + high),
    Math.min(high, total - least + low),
  ]);
}

/** At how many of these places the letter stands. */
function rangeAt(facts: Facts, key: string, places: readonly number[]): Range {
  const known = places.map((place) => facts.isAt(key, place));
  return [known.filter(Boolean).length, known.filter((isThere) => isThere !== false).length];
}

/** Settles the open ones of these places, if the letter must fill all of them, or none. */
function limitPlaces(facts: Facts, key: string, places: readonly number[], [least, most]: Range): void {
  const [sure, possible] = rangeAt(facts, key, places);
  facts.isContradictory ||= least > most || least > possible || most < sure;
  if (least < possible && most > sure) return;
  for (const place of places)
    if (facts.isAt(key, place) === undefined) facts.place(key, place, least >= possible);
}

/** Of a repeated letter, the player may mark any copy as the cow: only how many are marked counts. */
function takeNotes(facts: Facts, { keys, notes }: NotedRow): void {
  for (const [key, places] of placesByLetter(keys)) {
    const noted = places.filter((place) => notes[place]);
    const misses = noted.filter((place) => notes[place] === "miss").length;
    facts.limit(key, noted.length - misses, misses > 0 ? places.length - misses : undefined);
    for (const place of noted) facts.place(key, place, notes[place] === "bull");
  }
}

/** Shares the row's bulls, its cows and their sum, the hits, out among its letters. */
function followRow(facts: Facts, row: NotedRow): void {
  const letters = placesByLetter(row.keys);
  const bulls = shareOut(
    row.bulls,
    letters.map(([key, places]) => rangeAt(facts, key, places)),
  );
  const hits = shareOut(
    row.bulls + row.cows,
    letters.map(([key, { length }]) => {
      const { least, most } = facts.count(key);
      return [Math.min(length, least), Math.min(length, most)];
    }),
  );
  const less = (whole: Range, part: Range): Range => [Math.max(0, whole[0] - part[1]), whole[1] - part[0]];
  const cows = shareOut(
    row.cows,
    hits.map((range, index) => less(range, bulls[index]!)),
  );
  letters.forEach(([key, places], index) => {
    const [bull, cow, hit] = [bulls[index]!, cows[index]!, hits[index]!];
    const [least, most] = [Math.max(hit[0], bull[0] + cow[0]), Math.min(hit[1], bull[1] + cow[1])];
    facts.isContradictory ||= least > most || cow[0] > cow[1];
    // A letter that hits with every copy may have more copies in the word.
    facts.limit(key, least, most < places.length ? most : undefined);
    const placed = less([least, most], cow);
    limitPlaces(facts, key, places, [Math.max(bull[0], placed[0]), Math.min(bull[1], placed[1])]);
  });
}

/** A place holds one letter, and the word has room for no more than its length. */
function followWord(facts: Facts): void {
  const keys = facts.keys();
  const places = [...Array<undefined>(facts.length).keys()];
  const spare = facts.length - sum(keys.map((key) => facts.count(key).least));
  const before = keys.map((key) => facts.count(key).least);
  keys.forEach((key, index) => {
    for (const place of places)
      if (keys.some((other) => other !== key && facts.isAt(other, place))) facts.place(key, place, false);
    const [sure, possible] = rangeAt(facts, key, places);
    facts.limit(key, sure, Math.min(possible, before[index]! + spare));
    const { least, most } = facts.count(key);
    limitPlaces(facts, key, places, [least, most]);
  });
}

export function infer(rows: readonly NotedRow[], letters: LetterNotes, length: number): Facts {
  const facts = new Facts(length);
  for (const [key, note] of letters) facts.limit(key, note === "in" ? 1 : 0, note === "in" ? length : 0);
  for (const row of rows) takeNotes(facts, row);
  for (let seen = -1; seen < facts.changes && !facts.isContradictory;) {
    seen = facts.changes;
    for (const row of rows) followRow(facts, row);
    followWord(facts);
  }
  return facts;
}

/** Rows that cannot all be true with these notes, of which none can be left out. Earlier rows are preferred. */
export function conflictingRows(rows: readonly NotedRow[], letters: LetterNotes, length: number): number[] {
  return [...rows.keys()].reduceRight(
    (kept, row) => {
      const rest = kept.filter((other) => other !== row);
      return infer(
        rest.map((index) => rows[index]!),
        letters,
        length,
      ).isContradictory
        ? rest
        : kept;
    },
    [...rows.keys()],
  );
}

/** The mark that a tile must have. As in scoring, a repeated letter's bulls come first, then its earlier copies. */
export function impliedNote(facts: Facts, keys: readonly string[], place: number): Note | undefined {
  const key = keys[place] ?? "";
  const isThere = facts.isAt(key, place);
  if (isThere) return "bull";
  const copies = [...keys.keys()].filter((other) => keys[other] === key);
  const rank = copies.indexOf(place) + 1;
  const [sureBulls, possibleBulls] = rangeAt(facts, key, copies.slice(rank));
  const { least, most } = facts.count(key);
  if (least >= rank + possibleBulls) return isThere === false ? "cow" : "in";
  return isThere === false && most < rank + sureBulls ? "miss" : undefined;
}
