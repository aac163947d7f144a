// A corrected pack is a new version with an id of its own. It names the first version, and results follow its words.
import type { Plays } from "./course";
import { MARKS } from "./marks";
import { idOf, originalOf, type Pack } from "./pack";

/** Where each word of one version stands in another, if it is there. */
export type Places = (number | undefined)[];

export function correctedAt(pack: Pack): number {
  return pack.correction?.at ?? 0;
}

export function hasSameContents(a: Pack, b: Pack): boolean {
  return idOf({ ...a, correction: undefined }) === idOf({ ...b, correction: undefined });
}

/** Moves mean nothing in another game or alphabet. */
export function canCorrect(earlier: Pack, next: Pack): boolean {
  return earlier.game === next.game && earlier.locale === next.locale;
}

/** It is later than `earlier` even by a clock that is behind. */
export function correctionOf(earlier: Pack, contents: Pack, now: number): Pack {
  return {
    ...contents,
    correction: { of: originalOf(earlier), at: Math.max(now, correctedAt(earlier) + 1) },
  };
}

/** Capitals make no difference on the board. A word that is listed twice is told apart by a count. */
function keysOf({ words }: Pack): string[] {
  const counts = new Map<string, number>();
  return words.map(([text]) => {
    const word = text.normalize().toLowerCase();
    counts.set(word, (counts.get(word) ?? 0) + 1);
    return `${counts.get(word)} ${word}`;
  });
}

export function placesIn(to: Pack, from: Pack): Places {
  const places = new Map(canCorrect(from, to) ? keysOf(to).map((key, place) => [key, place]) : []);
  return keysOf(from).map((key) => places.get(key));
}

export function countUnchanged(earlier: Pack, next: Pack): number {
  return placesIn(next, earlier).filter((place) => place !== undefined).length;
}

/** Whether an edit is more likely next week's list than a correction of this one. */
export function looksNew(earlier: Pack, next: Pack): boolean {
  const unchanged = countUnchanged(earlier, next);
  const { length } = earlier.words;
  const hasOtherWords = unchanged < Math.max(length, next.words.length);
  return unchanged < length / 2 || (hasOtherWords && earlier.title !== "" && earlier.title !== next.title);
}

export function movedPlays({ first, again }: Plays, places: Places): Plays {
  const move = (plays: Plays["first"]): Plays["first"] =>
    Object.fromEntries(
      places.flatMap((place, index) => (place !== undefined && plays[index] ? [[place, plays[index]]] : [])),
    );
  return { first: move(first), again: move(again) };
}

export function movedMarks(marks: string, places: Places): string {
  const moved: (string | undefined)[] = [];
  for (const [index, place] of places.entries())
    if (place !== undefined && index < marks.length) moved[place] = marks[index];
  return Array.from(moved, (mark) => mark ?? MARKS.open).join("");
}
