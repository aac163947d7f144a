// A lesson: a few scored rows, the tiles to find in the last one, and why any other tile is wrong.
import { score, type Mark } from "../games/score";
import type { Word } from "../letters/letters";

/** In the order in which they are taught. */
export const LESSON_KINDS = ["zero", "swap", "place", "count", "repeat"] as const;

export type LessonKind = (typeof LESSON_KINDS)[number];

export type Lesson = {
  kind: LessonKind;
  answer: Word;
  /** The rows that score nothing come first. */
  rows: readonly Word[];
  /** The places in the last row that the player has to find. */
  targets: readonly number[];
  /** The scoring key that the lesson is about, and the one that it is told apart from. */
  letter: string;
  other?: string;
};

/** `row` counts from 0. */
export type Mistake = {
  reason: "ruledOut" | "noBull" | "samePlace" | "shared" | "dropped" | "scorer";
  letter: string;
  row: number;
};

export function scoresNothing(answer: Word, row: Word): boolean {
  return row.keys.every((key) => !answer.keys.includes(key));
}

/** The first row that scored nothing and has the letter, or -1. */
function rowRulingOut({ answer, rows }: Lesson, letter: string): number {
  return rows.findIndex((row) => row.keys.includes(letter) && scoresNothing(answer, row));
}

/** Why the tile is not one to find. Nothing if it is. */
export function mistakeAt(lesson: Lesson, row: number, place: number): Mistake | undefined {
  const { kind, rows, targets } = lesson;
  const last = rows.length - 1;
  if (row === last && targets.includes(place)) return undefined;
  const letter = rows[row]?.keys[place] ?? "";
  if (kind === "swap") return { reason: targets.includes(place) ? "dropped" : "shared", letter, row };
  const ruling = rowRulingOut(lesson, letter);
  if (ruling >= 0) return { reason: "ruledOut", letter, row: ruling };
  const reason = kind === "count" ? "scorer" : row === last ? "samePlace" : "noBull";
  return { reason, letter, row: last - 1 };
}

/** The places found after a right tap. A letter that is out is out in each of its places. */
export function withFound({ rows, targets }: Lesson, found: readonly number[], place: number): number[] {
  const keys = rows.at(-1)?.keys ?? [];
  return targets.filter((target) => found.includes(target) || keys[target] === keys[place]);
}

export function isSolved({ targets }: Lesson, found: readonly number[]): boolean {
  return targets.every((target) => found.includes(target));
}

/** The marks to show, by row and place: what the lesson starts from, and what the player has worked out. */
export function marksShown(lesson: Lesson, found: readonly number[]): (Mark | undefined)[][] {
  const { kind, answer, rows, letter, other } = lesson;
  const known = [
    ...found.map((place) => rows.at(-1)?.keys[place]),
    ...(kind === "count" || isSolved(lesson, found) ? [letter, other] : []),
  ];
  return rows.map(({ keys }) => {
    const { marks } = score(answer.keys, keys);
    return keys.map((key, place) =>
      known.includes(key) || rowRulingOut(lesson, key) >= 0 ? marks[place] : undefined,
    );
  });
}
