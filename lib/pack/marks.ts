// One player's results in a pack, at a character a word, in the maker's order.

export const MARKS = { won: "1", lost: "0", open: "." };

export function isOpen(marks: string, index: number): boolean {
  return (marks[index] ?? MARKS.open) === MARKS.open;
}

/** A word that has a result keeps it. */
export function withMark(marks: string, index: number, result: "won" | "lost"): string {
  if (!isOpen(marks, index)) return marks;
  return marks.padEnd(index, MARKS.open).slice(0, index) + MARKS[result] + marks.slice(index + 1);
}

export function countMarks(marks: string): { found: number; played: number } {
  const count = (mark: string): number => marks.split(mark).length - 1;
  return { found: count(MARKS.won), played: count(MARKS.won) + count(MARKS.lost) };
}
