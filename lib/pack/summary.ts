import type { Course } from "./course";

const SQUARES_IN_ROW = 10;

/** A square for each word's first attempt. It names no word, so it can go to those who have yet to play. */
export function makeSummary(heading: readonly string[], { results }: Course): string {
  const squares = results.map(({ isWon }) => (isWon ? "🟩" : "⬜"));
  const rows = Array.from({ length: Math.ceil(squares.length / SQUARES_IN_ROW) }, (_, row) =>
    squares.slice(row * SQUARES_IN_ROW, (row + 1) * SQUARES_IN_ROW).join(""),
  );
  return [...heading, "", ...rows].join("\n");
}
