// A member's results in a group's pack, where two devices or two players have played it.
import { isOpen, MARKS } from "../pack/marks";
import type { PackProgress } from "../pack/progress";

/** Replaces each finished word's mark with the result of its first attempt in `progress`. */
export function correctedMarks(marks: string, progress: PackProgress | undefined): string {
  // Starting a pack over must not undo a miss.
  if (!progress || "removals" in progress || progress.isRestarted) return marks;
  return Array.from(marks, (mark, index) => {
    const result = progress.first[index]?.result;
    return result && mark !== MARKS.open ? MARKS[result] : mark;
  }).join("");
}

/** Merges two strings of marks. Where both have a result, the first one's is kept. */
export function joinedMarks(first: string, second: string): string {
  const all = first.padEnd(second.length, MARKS.open);
  return Array.from(all, (mark, index) => (isOpen(all, index) ? (second[index] ?? mark) : mark)).join("");
}
