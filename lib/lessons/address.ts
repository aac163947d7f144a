// What the address of the lessons' page asks for.
import { LESSON_KINDS } from "./lesson";

/** `lesson` counts from 1. A riddle without a code is a new one. */
export type Place = { lesson: number } | { riddle: true; code?: string };

export function placeAfter(lesson: number): Place {
  return lesson < LESSON_KINDS.length ? { lesson: lesson + 1 } : { riddle: true };
}

/** The first lesson that is not done, or else a new riddle. */
export function firstOpenPlace(done: readonly number[] = []): Place {
  const open = LESSON_KINDS.findIndex((_, index) => !done.includes(index + 1));
  return open < 0 ? { riddle: true } : { lesson: open + 1 };
}

/** Nothing if the address names no lesson and no riddle. */
export function parsePlace({ search, hash }: { search: string; hash: string }): Place | undefined {
  const query = new URLSearchParams(search);
  // Some mail programs escape the signs of a fragment.
  const code = /(?:#|%23)r(?:=|%3d)(.*)/is.exec(search + hash)?.[1];
  if (code !== undefined || query.has("riddle")) return { riddle: true, code };
  const lesson = Number(query.get("lesson"));
  return LESSON_KINDS[lesson - 1] && { lesson };
}

/** The query and the fragment. */
export function addressOf(place: Place): string {
  if ("lesson" in place) return `?lesson=${place.lesson}`;
  return place.code === undefined ? "?riddle" : `?riddle#r=${place.code}`;
}
